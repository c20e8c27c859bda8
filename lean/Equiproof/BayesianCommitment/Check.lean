import Equiproof.BayesianCommitment.Shape
import Equiproof.BayesianCommitment.Spec
import Equiproof.Tree.Check

/-! # The checker for `bayesian-commitment`: that of `tree` tests the follower's reply, and the cases bound the leader -/

namespace BayesianCommitment
open Tree

/-- The same stakes, with each amount worked out once. -/
def Stakes.stored (s : Stakes) : Stakes :=
  let store (pay : Amounts) := tabulate s.types fun t => tabulate (s.replies t) fun r => tabulate s.strategies (pay t r)
  let look (pay : Amounts) (all : Array (Array (Array Rat))) : Amounts := fun t r a =>
    if t < s.types ∧ r < s.replies t ∧ a < s.strategies then ((all.at t).at r).at a else pay t r a
  { s with leader := look s.leader (store s.leader), follower := look s.follower (store s.follower) }

theorem Stakes.stored_eq (s : Stakes) : s.stored = s := by
  simp +contextual only [stored, at_tabulate, ite_self]

def check (g : Game) (c : Claim) (e : Cases) : Verdict :=
  let own := (List.range g.sets).findIdx (g.mover · = some c.leader)
  need (g.players = 2 ∧ c.leader < 2 ∧ own < g.sets ∧ g.mover own = some c.leader ∧ isBayesian g own c.follower)
    "the claim needs a Bayesian game of two players, and a leader with one type" <|
  need (∀ set < g.sets, IsMix (g.actions set) (g.odds c.strategies set)) "a strategy is not a distribution" <|
  need (∀ i < g.players, payoff g c.strategies i g.root = c.payoffs i) "a player does not get the claimed payoff" <|
  (capped g c.strategies c.follower g.root (c.payoffs c.follower)).and <|
  checkCases (stakes g own c.leader c.follower).stored (c.payoffs c.leader) (fun _ => none) e

/-- A best reply in the tree is a best reply of each type, since one type can deviate alone. -/
theorem Follows.each {g : Game} {own leader follower t r : Nat} {b : Behaviour} (h : Follows g follower b)
    (shape : isBayesian g own follower) (two : follower < 2) (leads : g.mover own ≠ some follower) (ht : t < g.sets)
    (hr : r < g.actions t) :
    let earns := (stakes g own leader follower).earns (amounts g own follower) (g.odds b own) t
    earns r ≤ ∑ c < g.actions t, g.odds b t c * earns c := by
  intro earns
  by_cases moves : g.mover t = some follower
  · have same {u} (other : u ≠ t) : g.odds (update b t (surely r)) u = g.odds b u := by simp only [Game.odds, update_other other]
    have sure : g.odds (update b t (surely r)) t = surely r := by simp [Game.odds, moves]
    have deviates : g.Deviates b follower (update b t (surely r)) := by
      refine ⟨fun u other => update_other fun e => other (e ▸ moves), fun u hu mover => ?_⟩
      by_cases e : u = t
      · rw [e, update_same]; exact isMix_surely hr
      · simpa [update_other e, Game.odds, mover] using h.1 u hu
    refine Rat.not_lt.1 fun lt => Rat.not_lt.2 (h.2 _ deviates) ?_
    rw [expects_types shape two, expects_types shape two, same fun (e : own = t) => leads (e ▸ moves)]
    refine sum_lt_sum (fun u _ => ?_) ht (by rw [sure, sum_surely hr]; exact lt)
    by_cases e : u = t
    · rw [e, sure, sum_surely hr]; exact Rat.le_of_lt lt
    · rw [same e]; exact Rat.le_refl
  · simp [earns, Stakes.earns, amounts_zero shape moves, sum_const]

theorem sound (g : Game) (c : Claim) (e : Cases) (h : check g c e = .accepted) : Holds g c := by
  simp only [check, capped, need_accepted, Verdict.and_accepted, and_true, payoff_eq, Stakes.stored_eq] at h
  generalize List.findIdx _ _ = own at h
  obtain ⟨⟨two, leader, listed, leads, shape⟩, mixes, paid, ⟨recall, best⟩, cases⟩ := h
  have follower : c.follower < 2 ∧ c.leader ≠ c.follower := by unfold Claim.follower; omega
  refine ⟨two, leader, ⟨mixes, fun d deviates => ?_⟩, paid, fun b follows => ?_⟩
  · exact paid _ (two ▸ follower.1) ▸ noBetterReply_sound recall.1 recall.2 best deviates
  · have pure (t) (ht : t < g.sets) := exists_reply (s := stakes g own c.leader c.follower) (follows.1 t ht) fun _ =>
      follows.each shape follower.1 (by simpa [leads] using follower.2) ht
    obtain ⟨reply, pure⟩ := Classical.skolem.1 fun t => (Classical.em (t < g.sets)).elim
      (fun ht => (pure t ht).imp fun _ found (_ : t < g.sets) => found) fun no => ⟨0, fun ht => (no ht).elim⟩
    rw [expects_types shape leader]
    exact Rat.le_trans (sum_le fun t ht => (pure t ht).2) <|
      cases_sound cases (follows.1 own listed) (fun t ht => (pure t ht).1) fun _ _ => nofun

end BayesianCommitment
