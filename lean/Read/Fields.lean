import Equiproof.Proof
import Read.Json

/-! # The values in a proof: integers, numbers, lists and objects -/

inductive Failure
  /-- The proof is malformed, its game is not valid, or its argument is not covered: exit code 2. -/
  | refused (reason : String)
  /-- The claim or the evidence does not fit the game: exit code 1. -/
  | rejected (reason : String)

abbrev Read := Except Failure

def refuse {α : Type} (reason : String) : Read α := throw (.refused reason)

@[macro_inline] def valid (p : Prop) [Decidable p] (reason : String) : Read Unit := if p then pure () else refuse reason

/-- A reader calls this only once all is read, since a malformed proof is refused whatever else is wrong with it. -/
@[macro_inline] def fits (p : Prop) [Decidable p] (reason : String) : Read Unit :=
  if p then pure () else throw (.rejected reason)

def sized {α : Type} (items : Array α) (size : Nat) (name : String) : Read Unit :=
  fits (items.size = size) s!"{name} has {items.size} entries, not {size}"

/-- A number's text, such as `-3`, `2/7`, `0.1`, `5.` or `.5`. -/
def parseNumber (text : String) : Option Rat := do
  let bytes := text.toUTF8
  let (negative, start) := match text.front with
    | '-' => (true, 1) | '−' => (true, 3) | '+' => (false, 1) | _ => (false, 0)
  let signed (size : Nat) : Int := if negative then -size else size
  let middle := bytes.pastDigits start
  let whole := bytes.decimal start middle
  if middle = bytes.size then guard (start < middle); return signed whole
  guard (bytes.pastDigits (middle + 1) = bytes.size)
  let (part, places) := (bytes.decimal (middle + 1) bytes.size, bytes.size - (middle + 1))
  match bytes.char middle with
  | '/' => guard (start < middle ∧ part ≠ 0); return mkRat (signed whole) part
  | '.' => guard (start < middle ∨ 0 < places); return mkRat (signed (whole * 10 ^ places + part)) (10 ^ places)
  | _ => none

namespace Json

def boolean : Json → Read Bool
  | .bool value => pure value
  | _ => refuse "expected true or false"

def text : Json → Read String
  | .str text => pure text
  | _ => refuse "expected a string"

def integer (least most : Int) : Json → Read Int
  | .int n => if least ≤ n ∧ n ≤ most then pure n else refuse s!"{n} is not between {least} and {most}"
  | _ => refuse "expected an integer"

def between (least most : Nat) (json : Json) : Read Nat := Int.toNat <$> json.integer least most

def u32 := between 0 (2 ^ 32 - 1)
def u64 := between 0 (2 ^ 64 - 1)

def number (json : Json) : Read Rat := do
  let .str text := json | refuse "expected a number in a string"
  let some number := parseNumber text | refuse s!"{text.quote} is not a number such as 3, -2/7 or 0.1"
  return number

def each {α : Type} (item : Json → Read α) : Json → Read (Array α)
  | .list items => items.mapM item
  | _ => refuse "expected a list"

def numbers := each number

def pair {α β : Type} (first : Json → Read α) (second : Json → Read β) : Json → Read (α × β)
  | .list #[a, b] => do return (← first a, ← second b)
  | _ => refuse "expected a list of two"

def orNull {α : Type} (item : Json → Read α) : Json → Read (Option α)
  | .null => pure none
  | json => some <$> item json

/-- One of these words. -/
def word {α : Type} (words : List (String × α)) (json : Json) : Read α := do
  let some meaning := words.lookup (← json.text) | refuse s!"expected one of {words.map (·.1)}"
  return meaning

/-- An object that has no other fields than these, and none twice. -/
def only (json : Json) (names : List String) : Read Unit := do
  let .object fields := json | refuse "expected an object"
  for (name, _) in fields do valid (name ∈ names) s!"the field {name.quote} is unknown"
  for name in names do valid (fields.countP (·.1 = name) ≤ 1) s!"the field {name} is given twice"

def optional {α : Type} (json : Json) (name : String) (item : Json → Read α) : Read (Option α) := do
  let .object fields := json | refuse "expected an object"
  let some (_, value) := fields.find? (·.1 = name) | return none
  match item value with
  | .error (.refused reason) => refuse s!"{name}: {reason}"
  | other => some <$> other

def field {α : Type} (json : Json) (name : String) (item : Json → Read α) : Read α := do
  let some value ← json.optional name item | refuse s!"the field {name} is missing"
  return value

def fieldOr {α : Type} (json : Json) (name : String) (item : Json → Read α) (absent : α) : Read α :=
  (·.getD absent) <$> json.optional name item

/-- An object with these fields at most. -/
def record (names : List String) (json : Json) : Read Json := json.only names *> pure json

end Json
