import Equiproof.Impartial.Spec

/-! # The theorem of Sprague and Grundy: the numbers of single positions solve every sum -/

namespace Impartial

variable {r : Rules} {number : Nat → Nat} {known : Nat → Prop} {s t u : List Nat} {p n m : Nat}

@[simp] theorem total_nil : total number [] = 0 := rfl

@[simp] theorem total_cons : total number (p :: s) = number p ^^^ total number s := rfl

theorem total_append : total number (s ++ t) = total number s ^^^ total number t := by
  induction s with
  | nil => simp
  | cons p s ih => simp [ih, Nat.xor_assoc]

theorem xor_cancel (a b : Nat) : a ^^^ b ^^^ b = a := by rw [Nat.xor_assoc, Nat.xor_self, Nat.xor_zero]

/-- In Nim, each smaller total is reached by lowering one of two heaps. -/
theorem lt_xor {a b : Nat} (lt : m < a ^^^ b) : m ^^^ b < a ∨ m ^^^ a < b := by
  induction n : a + b using Nat.strongRecOn generalizing a b m with | _ _ ih
  have some : a + b ≠ 0 := fun e => by simp [show a = 0 by omega, show b = 0 by omega] at lt
  by_cases high : m / 2 < (a ^^^ b) / 2
  · have := ih (a / 2 + b / 2) (by omega) (Nat.xor_div_two ▸ high) rfl
    simp only [← Nat.xor_div_two] at this
    omega
  · have same : m / 2 = (a ^^^ b) / 2 := by omega
    have : (m ^^^ b) / 2 = a / 2 := by rw [Nat.xor_div_two, same, Nat.xor_div_two, xor_cancel]
    have : (m ^^^ a) / 2 = b / 2 := by rw [Nat.xor_div_two, same, Nat.xor_div_two, Nat.xor_comm (a / 2), xor_cancel]
    have low (x y : Nat) : (x ^^^ y) % 2 = (x + y) % 2 := by
      rw [show (x ^^^ y) % 2 = _ from Nat.xor_mod_two_pow (n := 1), Nat.add_mod]
      exact (by decide : ∀ x < 2, ∀ y < 2, x ^^^ y = (x + y) % 2) _ (by omega) _ (by omega)
    have := low a b; have := low m a; have := low m b
    by_cases odd : a % 2 = 1
    · exact .inl (by omega)
    · exact .inr (by omega)

theorem Rules.Move.split (move : r.Move (s ++ t) u) : (∃ s', r.Move s s' ∧ u = s' ++ t) ∨ ∃ t', r.Move t t' ∧ u = s ++ t' := by
  induction s generalizing u with
  | nil => exact .inr ⟨u, move, rfl⟩
  | cons p s ih =>
    cases move with
    | first legal => exact .inl ⟨_, .first legal, (List.append_assoc ..).symm⟩
    | later move =>
      rcases ih move with ⟨_, inner, rfl⟩ | ⟨_, inner, rfl⟩
      · exact .inl ⟨_, .later inner, rfl⟩
      · exact .inr ⟨_, inner, rfl⟩

/-- No play from the sum goes on for ever. -/
abbrev Rules.Ends (r : Rules) := Acc fun t s => r.Move s t

theorem Rules.Ends.append (hs : r.Ends s) (ht : r.Ends t) : r.Ends (s ++ t) := by
  induction hs generalizing t with | intro s _ left
  induction ht with | intro t next right
  refine ⟨_, fun u move => ?_⟩
  rcases move.split with ⟨_, inner, rfl⟩ | ⟨_, inner, rfl⟩
  · exact left _ inner ⟨t, next⟩
  · exact right _ inner

theorem ends_of_each : ∀ {s}, (∀ p ∈ s, r.Ends [p]) → r.Ends s
  | [], _ => ⟨_, nofun⟩
  | p :: _, each => (each p (.head _)).append (ends_of_each fun q hq => each q (.tail _ hq))

/-- Some move of the position leaves the total `m`. -/
def Rules.Leads (r : Rules) (number : Nat → Nat) (p m : Nat) : Prop := ∃ parts, r p parts ∧ total number parts = m

theorem least_of_each (each : ∀ p ∈ s, LeastWithout (r.Leads number p) (number p)) :
    LeastWithout (fun m => ∃ t, r.Move s t ∧ total number t = m) (total number s) := by
  induction s with
  | nil => exact ⟨nofun, nofun⟩
  | cons p s ih =>
    obtain ⟨own, rest⟩ := List.forall_mem_cons.1 each
    refine ⟨fun ⟨t, move, same⟩ => ?_, fun m lt => ?_⟩
    · cases move with
      | first legal =>
        exact own.1 ⟨_, legal, by simpa only [total_append, total_cons, xor_cancel] using congrArg (· ^^^ total number s) same⟩
      | later move =>
        exact (ih rest).1 ⟨_, move, by simpa [← Nat.xor_assoc] using congrArg (number p ^^^ ·) same⟩
    · rcases lt_xor lt with lt | lt
      · obtain ⟨parts, legal, leads⟩ := own.2 _ lt
        exact ⟨_, .first legal, by rw [total_append, leads]; exact xor_cancel ..⟩
      · obtain ⟨t, move, leads⟩ := (ih rest).2 _ lt
        exact ⟨_, .later move, by rw [total_cons, leads, Nat.xor_comm, xor_cancel]⟩

/-- A sum has one Grundy number at most. -/
theorem Rules.Number.unique (hn : r.Number s n) (hm : r.Number s m) : n = m := by
  induction hn generalizing m with | @least s n f _ least ih
  obtain ⟨f', next, least'⟩ := hm
  rcases Nat.lt_trichotomy n m with lt | same | lt
  · obtain ⟨t, move, leads⟩ := least'.2 n lt
    exact (least.1 ⟨t, move, (ih t move (next t move)).trans leads⟩).elim
  · exact same
  · obtain ⟨t, move, leads⟩ := least.2 m lt
    exact (least'.1 ⟨t, move, (ih t move (next t move)).symm.trans leads⟩).elim

theorem Rules.Number.decides (h : r.Number s n) : (r.Is .lost s ↔ n = 0) ∧ (r.Is .won s ↔ n ≠ 0) := by
  induction h with | @least s n f _ least ih
  have zero : n ≠ 0 ↔ ∃ t, r.Move s t ∧ f t = 0 := ⟨fun ne => least.2 0 (by omega), fun some e => least.1 (e ▸ some)⟩
  refine ⟨⟨fun | .lost all => ?_, fun e => .lost fun t move => (ih t move).2.2 fun e' => zero.2 ⟨t, move, e'⟩ e⟩,
    fun | .won move lost => zero.2 ⟨_, move, (ih _ move).1.1 lost⟩, fun ne => ?_⟩
  · exact Classical.byContradiction fun ne => let ⟨t, move, e⟩ := zero.1 ne; (ih t move).2.1 (all t move) e
  · exact let ⟨t, move, e⟩ := zero.1 ne; .won move ((ih t move).1.2 e)

theorem sprague_grundy (rank : Nat → Nat)
    (descends : ∀ p, known p → ∀ parts, r p parts → ∀ q ∈ parts, known q ∧ rank q < rank p)
    (least : ∀ p, known p → LeastWithout (r.Leads number p) (number p)) : r.Solved known number := by
  have ends p (hp : known p) : r.Ends [p] := by
    induction e : rank p using Nat.strongRecOn generalizing p with | _ _ ih
    refine ⟨_, fun | _, .first legal => ends_of_each fun q hq => ?_⟩
    have := descends p hp _ legal q (by simpa using hq)
    exact ih _ (e ▸ this.2) q this.1 rfl
  have stays {s t} (move : r.Move s t) (all : ∀ p ∈ s, known p) : ∀ p ∈ t, known p := by
    induction move with rw [List.forall_mem_cons] at all
    | first legal => exact List.forall_mem_append.2 ⟨fun q hq => (descends _ all.1 _ legal q hq).1, all.2⟩
    | later _ ih => exact List.forall_mem_cons.2 ⟨all.1, ih all.2⟩
  have numbered s (all : ∀ p ∈ s, known p) : r.Number s (total number s) := by
    induction ends_of_each fun p hp => ends p (all p hp) with | intro s _ ih
    exact .least (total number) (fun t move => ih t move (stays move all)) (least_of_each fun p hp => least p (all p hp))
  exact fun s all => have own := numbered s all
    ⟨own, own.decides.1, own.decides.2, fun t move => (numbered t (stays move all)).decides.1⟩

end Impartial
