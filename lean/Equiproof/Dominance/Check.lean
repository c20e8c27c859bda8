import Equiproof.Dominance.Beliefs
import Equiproof.Each

/-! # The checker for `dominance`: a mix beats each strategy that goes, and a belief justifies each that stays -/

namespace Dominance
open Table

structure Belief where
  player : Nat
  strategy : Nat
  /-- For weak dominance, each profile that is left weighs 1 more. -/
  weights : Nat → Rat

variable (g : Game) (weak : Bool) (left : Left)

def checkRemoval (r : Removal) : Verdict :=
  let (i, m) := (r.player, g.strategies r.player)
  need (IsMix m r.mix ∧ ∀ b < m, r.mix b ≠ 0 → (i, b) ∈ left) "a mix is no distribution over strategies that are left" <|
  let own k := g.payoff i (g.versus i k r.strategy)
  let mixed k := sparseMean m r.mix fun b => g.payoff i (g.versus i k b)
  need (if weak then (∀ k < g.profiles i, Remains g left i k → own k ≤ mixed k) ∧
      ∃ k < g.profiles i, Remains g left i k ∧ own k < mixed k
    else ∀ k < g.profiles i, Remains g left i k → own k < mixed k) "a mix does not dominate its strategy" .accepted

def checkBelief (belief : Belief) : Verdict :=
  let i := belief.player
  let w := tabulate (g.profiles i) fun k => belief.weights k + if weak ∧ Remains g left i k then 1 else 0
  need (IsBelief g weak left i w.at) "a belief is empty, or counts on a profile that has gone" <|
  let own := worth g i w.at belief.strategy
  need (∀ b < g.strategies i, (i, b) ∈ left → worth g i w.at b ≤ own) "a strategy is not best under its belief" .accepted

def checkBeliefs (needed : Left) (beliefs : List Belief) : Verdict :=
  need (beliefs.map (fun b => (b.player, b.strategy)) = needed) "the beliefs are not for the strategies that need one" <|
  .each beliefs (checkBelief g weak left)

def checkFrom (left : Left) : List (List Removal) → List (List Belief) → Verdict
  | [], [beliefs] => checkBeliefs g weak left left beliefs
  | round :: later, beliefs :: more =>
    need (round ≠ [] ∧ (removed round).Sublist left) "a round is empty, or removes what is gone or out of order" <|
    (Verdict.each round (checkRemoval g weak left)).and <|
    (checkBeliefs g weak left (if weak then after left round else removed (later.headD [])) beliefs).and <|
    checkFrom (after left round) later more
  | _, _ => .rejected "there must be a list of beliefs for each round, and one for the end"

def check (rounds : List (List Removal)) (beliefs : List (List Belief)) : Verdict :=
  checkFrom g weak (everything g) rounds beliefs

variable {g weak left}

theorem removal_sound {r : Removal} (h : checkRemoval g weak left r = .accepted) :
    Dominates g weak left r.player r.mix r.strategy := by
  simp only [checkRemoval, need_accepted, and_true, sparseMean_eq] at h
  obtain ⟨⟨mix, own⟩, better⟩ := h
  refine ⟨mix, own, ?_⟩
  cases weak
  · intro s hs
    obtain ⟨k, hk, remains, e⟩ := hs.remains
    simpa only [Game.against, e] using better k hk remains
  · obtain ⟨le, k, hk, remains, lt⟩ := better
    refine ⟨fun s hs => ?_, _, Remains.faces remains hk (mix.exists_used.elim fun _ h => Nat.zero_lt_of_lt h.1), ?_⟩
    · obtain ⟨k, hk, remains, e⟩ := hs.remains
      simpa only [Game.against, e] using le k hk remains
    · simpa only [Game.against, Game.versus_set] using lt

theorem beliefs_sound {needed beliefs} (h : checkBeliefs g weak left needed beliefs = .accepted) (i a)
    (mem : (i, a) ∈ needed) : Justified g weak left i a := by
  simp only [checkBeliefs, checkBelief, need_accepted, Verdict.each_accepted, and_true] at h
  obtain ⟨belief, hb, e⟩ := List.mem_map.1 (h.1 ▸ mem)
  cases e
  exact ⟨_, h.2 belief hb⟩

/-- For the induction, this adds that what the first round leaves has a belief. -/
theorem from_sound {rounds beliefs} (h : checkFrom g weak left rounds beliefs = .accepted) :
    Course g weak left rounds ∧ ∀ i a, (i, a) ∈ left → (i, a) ∉ removed (rounds.headD []) → Justified g weak left i a := by
  fun_induction checkFrom g weak left rounds beliefs with
  | case1 => exact ⟨fun i a mem => (beliefs_sound h i a mem).undominated, fun i a mem _ => beliefs_sound h i a mem⟩
  | case2 left round later beliefs more ih =>
    simp only [need_accepted, Verdict.and_accepted, Verdict.each_accepted] at h
    obtain ⟨⟨some, there⟩, removals, believed, rest⟩ := h
    have gone (r hr) := removal_sound (removals r hr)
    have stays (i a) (mem : (i, a) ∈ after left round) : Justified g weak left i a := by
      cases weak
      · by_cases next : (i, a) ∈ removed (later.headD [])
        · exact beliefs_sound believed i a next
        · exact ((ih rest).2 i a mem next).earlier gone
      · exact beliefs_sound believed i a mem
    exact ⟨⟨some, fun r hr => ⟨there.subset (List.mem_map_of_mem hr), gone r hr⟩,
      fun i a mem => (stays i a mem).undominated, (ih rest).1⟩,
      fun i a mem kept => stays i a (List.mem_filter.2 ⟨mem, decide_eq_true kept⟩)⟩
  | case3 => cases h

theorem sound (g weak rounds beliefs) (h : check g weak rounds beliefs = .accepted) : Holds g weak rounds :=
  (from_sound h).1

end Dominance
