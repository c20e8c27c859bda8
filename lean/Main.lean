import Read.Document

/-! # The program. It accepts only if `Proof.check` does, which is the hypothesis of `Proof.sound`. -/

def verdict (bytes : ByteArray) : Read String := do
  let (argument, proof) ← readDocument bytes
  match proof.check with
  | .accepted => return argument
  | .rejected reason => throw (.rejected reason)

def load (path : String) : IO ByteArray := do
  if path = "-" then (← IO.getStdin).readBinToEnd else IO.FS.readBinFile path

def checkFile (path : String) : IO UInt32 := do
  let name := if path = "-" then "standard input" else path
  match (← (load path).toBaseIO).mapError (fun error => .refused s!"{error}") >>= verdict with
  | .ok argument => IO.println s!"proved: {name}: the claim of the argument {argument}"; return 0
  | .error (.rejected reason) => IO.eprintln s!"rejected: {name}: {reason}"; return 1
  | .error (.refused reason) => IO.eprintln s!"error: {name}: {reason}"; return 2

def usage := s!"usage: lean/check PROOF...

Checks proofs that equiproof wrote; - is standard input. Exits 0 if all are accepted, 1 if one is rejected,
and 2 if one is malformed or not covered. The arguments that it covers:
  {", ".intercalate (readers.map (·.1))}"

def main (paths : List String) : IO UInt32 := do
  if paths = ["--help"] ∨ paths = ["-h"] then IO.println usage; return 0
  if paths.isEmpty ∨ paths.any (·.startsWith "--") then IO.eprintln usage; return 2
  paths.foldlM (init := 0) fun worst path => max worst <$> checkFile path
