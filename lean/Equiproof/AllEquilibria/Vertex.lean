import Equiproof.AllEquilibria.Spec
import Equiproof.Table.Pair

/-! # One player's mixes: each lies in the hull of vertices that keep its unused strategies and its best replies

The mixes are player `p`'s, and the replies are player `o`'s. -/

namespace AllEquilibria
open Table

variable (g : Game) (p o : Nat)

/-- `y` is a mix that uses only what `x` uses, and each best reply to `x` is one to `y`. -/
structure Within (y x : Nat → Rat) : Prop where
  mix : IsMix (g.strategies p) y
  unused : ∀ s < g.strategies p, x s = 0 → y s = 0
  best : ∀ t < g.strategies o, g.Best o p x t → g.Best o p y t

/-- A way to shift weight among the strategies that `x` uses, which changes what all best replies earn alike. -/
structure Direction (x d : Nat → Rat) : Prop where
  balanced : sum (g.strategies p) d = 0
  unused : ∀ s < g.strategies p, x s = 0 → d s = 0
  level : ∀ t < g.strategies o, ∀ r < g.strategies o, g.Best o p x t → g.Best o p x r → g.earns o p d t = g.earns o p d r

def Vertex (x : Nat → Rat) : Prop := ∀ d, Direction g p o x d → ∀ s < g.strategies p, d s = 0

variable {g p o} {x y z d : Nat → Rat}

theorem earns_linear {a b : Rat} (h : ∀ s < g.strategies p, x s = a * y s + b * z s) (t : Nat) :
    g.earns o p x t = a * g.earns o p y t + b * g.earns o p z t := by
  simp only [Game.earns, mul_sum, ← sum_add]
  exact sum_congr fun s hs => by rw [h s hs, Rat.add_mul, Rat.mul_assoc, Rat.mul_assoc]

theorem exists_best {t : Nat} (ht : t < g.strategies o) (x : Nat → Rat) : ∃ b < g.strategies o, g.Best o p x b := by
  simpa only [List.mem_range, Game.Best] using List.exists_largest (List.mem_range.2 ht) (g.earns o p x)

theorem best_level {t r : Nat} (ht : t < g.strategies o) (hr : r < g.strategies o) (first : g.Best o p x t)
    (second : g.Best o p x r) : g.earns o p x t = g.earns o p x r := Rat.le_antisymm (second t ht) (first r hr)

theorem Within.refl (mix : IsMix (g.strategies p) x) : Within g p o x x := ⟨mix, fun _ _ h => h, fun _ _ h => h⟩

theorem Within.trans (a : Within g p o z y) (b : Within g p o y x) : Within g p o z x :=
  ⟨a.mix, fun s hs h => a.unused s hs (b.unused s hs h), fun t ht h => a.best t ht (b.best t ht h)⟩

theorem Within.direction (hy : Within g p o y x) (hz : Within g p o z x) : Direction g p o x fun s => y s - z s := by
  refine ⟨by rw [sum_difference, hy.mix.2, hz.mix.2, Rat.sub_self],
    fun s hs zero => by rw [hy.unused s hs zero, hz.unused s hs zero, Rat.sub_self], fun t ht r hr first second => ?_⟩
  have linear := earns_linear (g := g) (p := p) (o := o) (x := fun s => y s - z s) (y := y) (z := z) (a := 1) (b := -1)
    fun _ _ => by grind
  rw [linear, linear, best_level ht hr (hy.best t ht first) (hy.best r hr second),
    best_level ht hr (hz.best t ht first) (hz.best r hr second)]

theorem Vertex.fixes (vertex : Vertex g p o x) (hy : Within g p o y x) (hz : Within g p o z x) :
    ∀ s < g.strategies p, y s = z s := fun s hs => by
  have : y s - z s = 0 := vertex _ (hy.direction hz) s hs
  grind

theorem Direction.neg (h : Direction g p o x d) : Direction g p o x fun s => -1 * d s := by
  refine ⟨by rw [← mul_sum, h.balanced, Rat.mul_zero], fun s hs zero => by rw [h.unused s hs zero, Rat.mul_zero],
    fun t ht r hr first second => ?_⟩
  have linear := earns_linear (g := g) (p := p) (o := o) (x := fun s => -1 * d s) (y := d) (z := d) (a := -1) (b := 0)
    fun _ _ => by grind
  rw [linear, linear, h.level t ht r hr first second]

/-- The simplex method's ratio test, on pairs of a quantity and its rate of change. -/
theorem ratio_test {l : List (Rat × Rat)} (fine : ∀ q ∈ l, 0 ≤ q.1 ∧ (q.1 = 0 → q.2 = 0)) {q : Rat × Rat} (hq : q ∈ l)
    (falls : q.2 < 0) : ∃ ε : Rat, 0 < ε ∧ (∀ δ, 0 ≤ δ → δ ≤ ε → ∀ q ∈ l, 0 ≤ q.1 + δ * q.2) ∧
      ∃ q ∈ l, q.1 ≠ 0 ∧ q.1 + ε * q.2 = 0 := by
  obtain ⟨⟨a, r⟩, mem, most⟩ := List.exists_largest (l := l.filter (·.2 < 0)) (a := q) (by simp [hq, falls])
    fun q => -(q.1 / -q.2)
  simp only [List.mem_filter, decide_eq_true_eq, and_imp, Rat.neg_le_neg_iff] at mem most
  have ⟨nonneg, still⟩ := fine _ mem.1
  have falls := mem.2
  have positive : 0 < a := by clear most fine; grind
  refine ⟨a / -r, (Rat.lt_div_iff (by clear most fine; grind)).2 (by rwa [Rat.zero_mul]), fun δ low high q hq => ?_,
    _, mem.1, Rat.ne_of_gt positive, by clear most fine; grind⟩
  by_cases falls : q.2 < 0
  · have := mt (Rat.div_lt_iff (by clear most fine; grind)).2 (Rat.not_lt.2 (Rat.le_trans high (most q hq falls)))
    clear most fine high; grind
  · exact Rat.add_nonneg (fine q hq).1 (Rat.mul_nonneg low (Rat.not_lt.1 falls))

/-- One can go some way in any direction, until a strategy drops out or another reply becomes best. -/
theorem Direction.follow (h : Direction g p o x d) (mix : IsMix (g.strategies p) x) (some : 0 < g.strategies o) {s : Nat}
    (hs : s < g.strategies p) (moves : d s ≠ 0) : ∃ ε : Rat, 0 < ε ∧
      (∀ δ, 0 ≤ δ → δ ≤ ε → Within g p o (fun s => x s + δ * d s) x) ∧ ¬Within g p o x fun s => x s + ε * d s := by
  obtain ⟨b, hb, best⟩ := exists_best (p := p) some x
  obtain ⟨s, hs, falls⟩ : ∃ s < g.strategies p, d s < 0 := Classical.byContradiction fun no => by
    have nonneg : ∀ s < g.strategies p, 0 ≤ d s := by simpa [Rat.not_lt] using no
    exact moves (Rat.le_antisymm (h.balanced ▸ le_sum nonneg hs) (nonneg s hs))
  have linear (δ : Rat) := earns_linear (g := g) (p := p) (o := o) (x := fun s => x s + δ * d s) (y := x) (z := d) (a := 1)
    (b := δ) fun _ _ => by rw [Rat.one_mul]
  have tied (t) (zero : g.earns o p x b - g.earns o p x t = 0) : g.Best o p x t := fun r hr => by
    have := best r hr
    clear linear; grind
  obtain ⟨ε, positive, feasible, q, hq, was, now⟩ := ratio_test (q := (x s, d s))
    (l := (List.range (g.strategies p)).map (fun s => (x s, d s)) ++ (List.range (g.strategies o)).map fun t =>
      (g.earns o p x b - g.earns o p x t, g.earns o p d b - g.earns o p d t))
    (by
      simp only [List.forall_mem_append, List.forall_mem_map, List.mem_range]
      exact ⟨fun s hs => ⟨mix.1 s hs, h.unused s hs⟩, fun t ht => ⟨(Rat.le_iff_sub_nonneg _ _).1 (best t ht),
        fun zero => by rw [h.level b hb t ht best (tied t zero), Rat.sub_self]⟩⟩)
    (List.mem_append_left _ (List.mem_map_of_mem (List.mem_range.2 hs))) falls
  simp only [List.forall_mem_append, List.forall_mem_map, List.mem_range] at feasible
  refine ⟨ε, positive, fun δ low high => ⟨⟨(feasible δ low high).1, ?_⟩, fun s hs zero => ?_, fun t ht first r hr => ?_⟩,
    fun back => ?_⟩
  · rw [sum_add, ← mul_sum, mix.2, h.balanced, Rat.mul_zero, Rat.add_zero]
  · rw [h.unused s hs zero, zero, Rat.mul_zero, Rat.add_zero]
  · have := (feasible δ low high).2 r hr
    rw [linear, linear, best_level ht hb first best, h.level t ht b hb first best]
    clear feasible linear tied hq; grind
  · simp only [List.mem_append, List.mem_map, List.mem_range] at hq
    obtain ⟨s, hs, rfl⟩ | ⟨t, ht, rfl⟩ := hq
    · exact was (back.unused s hs now)
    · have := best_level hb ht best <| back.best t ht fun r hr => by
        have := (feasible ε (Rat.le_of_lt positive) Rat.le_refl).2 r hr
        rw [linear, linear]
        clear feasible linear tied; grind
      exact was (by rw [this, Rat.sub_self])

open Classical in
/-- How many strategies are in use, and how many replies are not best. -/
noncomputable def freedom (g : Game) (p o : Nat) (x : Nat → Rat) : Nat :=
  count (g.strategies p) (x · ≠ 0) + count (g.strategies o) (¬g.Best o p x ·)

open Classical in
theorem Within.freedom_lt (h : Within g p o y x) (mix : IsMix (g.strategies p) x) (strict : ¬Within g p o x y) :
    freedom g p o y < freedom g p o x := by
  have used := count_within (n := g.strategies p) (a := (y · ≠ 0)) (b := (x · ≠ 0))
    fun s hs => by simpa using mt (h.unused s hs)
  have worse := count_within (n := g.strategies o) (a := (¬g.Best o p y ·)) (b := (¬g.Best o p x ·))
    fun t ht => by simpa using mt (h.best t ht)
  refine Nat.lt_of_not_le fun le => strict ⟨mix, fun s hs zero => ?_, fun t ht best => ?_⟩ <;> unfold freedom at le
  · simpa [zero] using used.2 (by omega) s hs
  · simpa [best] using worse.2 (by omega) t ht

theorem Hull.mono {m : Nat} {a b : (Nat → Rat) → Prop} (h : Hull m a x) (sub : ∀ y, a y → b y) : Hull m b x := by
  induction h with
  | corner h => exact .corner (sub _ h)
  | between t low high _ _ e hy hz => exact .between t low high hy hz e

/-- A mix that is no vertex lies between the two ends of a line, and each of those has less freedom. -/
theorem hull_of_vertices (mix : IsMix (g.strategies p) x) (some : 0 < g.strategies o) :
    Hull (g.strategies p) (fun y => Within g p o y x ∧ Vertex g p o y) x := by
  induction e : freedom g p o x using Nat.strongRecOn generalizing x with | _ n ih
  by_cases vertex : Vertex g p o x
  · exact .corner ⟨.refl mix, vertex⟩
  simp only [Vertex, Classical.not_forall] at vertex
  obtain ⟨d, direction, s, hs, moves⟩ := vertex
  have reach {d} (direction : Direction g p o x d) (moves : d s ≠ 0) : ∃ ε : Rat, 0 < ε ∧
      Hull (g.strategies p) (fun y => Within g p o y x ∧ Vertex g p o y) fun s => x s + ε * d s :=
    have ⟨ε, positive, within, strict⟩ := direction.follow mix some hs moves
    have within := within ε (Rat.le_of_lt positive) Rat.le_refl
    ⟨ε, positive, (ih _ (e ▸ within.freedom_lt mix strict) within.mix rfl).mono fun _ h => ⟨h.1.trans within, h.2⟩⟩
  obtain ⟨a, ha, ahead⟩ := reach direction moves
  obtain ⟨b, hb, behind⟩ := reach direction.neg (by clear ih reach; grind)
  clear ih reach
  have total : 0 < a + b := by grind
  exact .between (b / (a + b)) (Rat.le_of_lt ((Rat.lt_div_iff total).2 (by rwa [Rat.zero_mul])))
    (Rat.le_of_lt ((Rat.div_lt_iff total).2 (by grind))) ahead behind fun _ _ => by grind

end AllEquilibria
