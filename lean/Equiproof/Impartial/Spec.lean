/-! # Sums of impartial games: the game, and the claim of the argument `grundy`

Two players move in turn, and who cannot move loses. A sum is a list of positions. -/

namespace Impartial

/-- Whether a move in a position may leave these positions in its place. -/
def Rules := Nat → List Nat → Prop

/-- A move in a sum is a move in one of its positions. -/
inductive Rules.Move (r : Rules) : List Nat → List Nat → Prop
  | first {p parts rest} : r p parts → r.Move (p :: rest) (parts ++ rest)
  | later {p s t} : r.Move s t → r.Move (p :: s) (p :: t)

inductive Result | won | lost

/-- The player to move can force a win, or her opponent can. -/
inductive Rules.Is (r : Rules) : Result → List Nat → Prop
  | won {s t} : r.Move s t → r.Is .lost t → r.Is .won s
  | lost {s} : (∀ t, r.Move s t → r.Is .won t) → r.Is .lost s

/-- `n` is the least number that lacks `p`. -/
def LeastWithout (p : Nat → Prop) (n : Nat) : Prop := ¬p n ∧ ∀ m < n, p m

/-- The Grundy number of a sum, taken as one game: the least that no move leads to. Only a game that must end has one. -/
inductive Rules.Number (r : Rules) : List Nat → Nat → Prop
  | least {s n} (after : List Nat → Nat) : (∀ t, r.Move s t → r.Number t (after t)) →
    LeastWithout (fun m => ∃ t, r.Move s t ∧ after t = m) n → r.Number s n

/-- The exclusive or of the positions' numbers. -/
def total (number : Nat → Nat) (s : List Nat) : Nat := s.foldr (number · ^^^ ·) 0

/-- Each sum of `known` positions has its total as its Grundy number. It is lost just if that is 0, and otherwise won. The
moves that win, by leaving a lost sum, are those that leave the total 0. -/
def Rules.Solved (r : Rules) (known : Nat → Prop) (number : Nat → Nat) : Prop :=
  ∀ s, (∀ p ∈ s, known p) → r.Number s (total number s) ∧
    (r.Is .lost s ↔ total number s = 0) ∧ (r.Is .won s ↔ total number s ≠ 0) ∧
    ∀ t, r.Move s t → (r.Is .lost t ↔ total number t = 0)

structure Game where
  size : Nat
  /-- What each move of a position leaves. -/
  moves : Nat → List (List Nat)
  start : List Nat

def Game.rules (g : Game) : Rules := fun p parts => parts ∈ g.moves p

structure Claim where
  grundy : Nat
  /-- The number of each position, from which the answer takes its winning moves. -/
  number : Nat → Nat

def Holds (g : Game) (c : Claim) : Prop :=
  g.rules.Solved (· < g.size) c.number ∧ (∀ p ∈ g.start, p < g.size) ∧ total c.number g.start = c.grundy

end Impartial
