/-! # JSON, as far as proofs use it

Lean's own reader keeps the last of two equal keys, and would link the whole compiler into the program. -/

inductive Json
  | null
  | bool (value : Bool)
  | int (value : Int)
  | str (text : String)
  | list (items : Array Json)
  | object (fields : Array (String × Json))
  deriving Inhabited

@[inline] def ByteArray.char (bytes : ByteArray) (i : Nat) : Char := Char.ofUInt8 (bytes[i]?.getD 0)

/-- The first position from `i` on that holds no digit. -/
partial def ByteArray.pastDigits (bytes : ByteArray) (i : Nat) : Nat :=
  if (bytes.char i).isDigit then bytes.pastDigits (i + 1) else i

/-- The number that the digits from `start` to before `stop` spell. Halving keeps long ones fast. -/
partial def ByteArray.decimal (bytes : ByteArray) (start stop : Nat) : Nat :=
  if stop - start ≤ 18 then (stop - start).fold (fun i _ n => 10 * n + ((bytes.char (start + i)).toNat - 48)) 0
  else
    let middle := (start + stop) / 2
    bytes.decimal start middle * 10 ^ (stop - middle) + bytes.decimal middle stop

namespace Json

/-- The state is a position in the bytes. -/
private abbrev Parser := ReaderT ByteArray (EStateM String Nat)

@[inline] private def peek : Parser Char := do return (← read).char (← get)

@[inline] private def next : Parser Char := peek <* modify (· + 1)

private partial def blanks : Parser Unit := do
  if (← peek).isWhitespace then modify (· + 1); blanks

private def expect (word : String) : Parser Unit :=
  word.toList.forM fun c => do if (← next) ≠ c then throw s!"expected {word}"

private def hex : Parser Nat := (4).foldM (init := 0) fun _ _ n => do
  let some digit := "0123456789abcdef".toList.idxOf? (← next).toLower | throw "expected a hexadecimal digit"
  return 16 * n + digit

private def escape : Parser Char := do
  match ← next with
  | '"' => return '"' | '\\' => return '\\' | '/' => return '/'
  | 'b' => return '\x08' | 'f' => return '\x0c' | 'n' => return '\n' | 'r' => return '\r' | 't' => return '\t'
  | 'u' =>
    let high ← hex
    if high < 0xD800 ∨ 0xE000 ≤ high then return .ofNat high
    expect "\\u"
    let low ← hex
    unless high < 0xDC00 ∧ 0xDC00 ≤ low ∧ low < 0xE000 do throw "half of a surrogate pair"
    return .ofNat (0x10000 + (high - 0xD800) * 0x400 + (low - 0xDC00))
  | _ => throw "an unknown escape"

private partial def pastPlain (bytes : ByteArray) (i : Nat) : Nat :=
  let c := bytes.char i
  if c = '"' ∨ c = '\\' ∨ c < ' ' then i else pastPlain bytes (i + 1)

/-- The rest of a string that begins with `before`. -/
private partial def string (before : String) : Parser String := do
  let (bytes, start) := (← read, ← get)
  set (pastPlain bytes start)
  let some plain := String.fromUTF8? (bytes.extract start (← get)) | throw "the text is not UTF-8"
  let text := if before.isEmpty then plain else before ++ plain
  match ← next with
  | '"' => return text
  | '\\' => string (text.push (← escape))
  | _ => throw "a string does not end, or holds a control character"

private def natural : Parser Nat := do
  let (bytes, start) := (← read, ← get)
  let stop := bytes.pastDigits start
  if stop = start then throw "expected a value"
  set stop
  if bytes.char start = '0' ∧ stop > start + 1 ∨ (← peek) matches '.' | 'e' | 'E' then throw "a bare number must be a plain integer"
  return bytes.decimal start stop

/-- Items with commas between them, up to the closing bracket. -/
@[specialize] private partial def items {α : Type} (item : Parser α) (close : Char) (before : Array α) : Parser (Array α) := do
  blanks
  if before.isEmpty ∧ (← peek) = close then modify (· + 1); return before
  let all := before.push (← item)
  blanks
  let c ← next
  if c = ',' then items item close all else if c = close then return all else throw s!"expected , or {close}"

private partial def value (depth : Nat) : Parser Json := do
  if depth > 16 then throw "the brackets are nested too deeply"
  blanks
  match ← peek with
  | '"' => modify (· + 1); .str <$> string ""
  | '[' => modify (· + 1); .list <$> items (value (depth + 1)) ']' #[]
  | '{' =>
    modify (· + 1)
    .object <$> items (close := '}') (before := #[]) do
      expect "\""
      let key ← string ""
      blanks; expect ":"
      return (key, ← value (depth + 1))
  | 'n' => expect "null"; return .null
  | 't' => expect "true"; return .bool true
  | 'f' => expect "false"; return .bool false
  | '-' =>
    modify (· + 1)
    let size ← natural
    if size = 0 then throw "-0 is not an integer"
    return .int (-size)
  | _ => return .int (← natural)

def parse (bytes : ByteArray) : Except String Json :=
  let mark := "\uFEFF".toUTF8
  let document : Parser Json := value 0 <* blanks <* do if (← get) < bytes.size then throw "more follows the proof"
  match document bytes (if bytes.extract 0 mark.size == mark then mark.size else 0) with
  | .ok json _ => .ok json
  | .error reason position => .error s!"at byte {position}: {reason}"

end Json
