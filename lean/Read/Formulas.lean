import Read.Fields

/-! # Reading formulas

Each number or formula in a piece of JSON is put in a list, and replaced by its position there. The ordinary readers then
read the JSON, and `Formulas.get` turns their numbers back into formulas. Those readers only pass numbers on, or negate them. -/

namespace Parametric

private def whole (text : String) : Option Rat := do
  guard (text.all fun c => c.isDigit ∨ c = '-')
  parseNumber text

def parsePolynomial (text : String) : Option Polynomial := do
  guard (text.startsWith "[" ∧ text.endsWith "]")
  return (← (((text.drop 1).dropEnd 1).copy.splitOn ",").mapM whole).foldr Polynomial.cons []

/-- In lowest terms. -/
private def parseFormula (text : String) : Option Formula := do
  let (above, below) ← match text.splitOn "/" with
    | [above] => some (above, "[1]") | [above, below] => some (above, below) | _ => none
  let (above, below) := (← parsePolynomial above, ← parsePolynomial below)
  guard (below ≠ [])
  let (above, below) := above.cancel below
  return ⟨above, below⟩

/-- Positions 0 and 1 hold those numbers, which a reader may supply itself. -/
abbrev Formulas := Array Formula

instance : Inhabited Formula := ⟨.constant 0⟩

def Formulas.get (all : Formulas) (position : Rat) : Formula :=
  let f := all.at position.num.natAbs
  if position < 0 then ⟨f.numerator.scale (-1), f.denominator⟩ else f

private def store (number : String → Option Rat) (text : String) : StateM Formulas String := do
  let some f := ((number text).map .constant).orElse fun _ => parseFormula text | return text
  if f.numerator.isEmpty then return "0"
  modifyGet fun all => (toString all.size, all.push f)

private partial def replace : Json → StateM Formulas Json
  | .list items => .list <$> items.mapM replace
  | .object fields => .object <$> fields.mapM fun (name, value) => (name, ·) <$> replace value
  | .str text => do
    if ¬text.contains ':' then return .str (← store parseNumber text)
    let terms ← (text.splitOn " ").mapM fun term => do
      let [strategy, weight] := term.splitOn ":" | return term
      return s!"{strategy}:{← store whole weight}"
    return .str (" ".intercalate terms)
  | other => pure other

/-- The JSON with positions for its formulas, and the list with those added. -/
def Formulas.add (all : Formulas) (json : Json) : Json × Formulas := (replace json).run all

def Formulas.empty : Formulas := #[.constant 0, .constant 1]

end Parametric
