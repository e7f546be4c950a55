import GreedyQueens.Rule.Cover
import GreedyQueens.Rule.Proof.Transfer
/-! A cover that passes its tests holds every far window, within a run that really occurs. -/
namespace GreedyQueens.Rule

variable {A : Automaton} {f : Frame} {c : Cover}

theorem unpack_pack {states : List Nat} (small : ∀ u ∈ states, u < 65536) : unpack (pack states) states.length = states := by
  induction states with
  | nil => rfl
  | cons u rest ih =>
    obtain ⟨_, small⟩ := List.forall_mem_cons.1 small
    rw [pack, List.length_cons, unpack, show (u + 65536 * pack rest) >>> 16 = pack rest by omega, ih small]
    congr 1; omega

theorem unpack_add (code i k : Nat) : unpack code (i + k) = unpack code i ++ unpack (code >>> (16 * i)) k := by
  induction i generalizing code with
  | zero => simp [unpack]
  | succ i ih => rw [Nat.add_right_comm, unpack, ih, unpack, ← Nat.shiftRight_add, Nat.mul_succ, Nat.add_comm 16]; rfl

@[simp] theorem length_unpack (code k : Nat) : (unpack code k).length = k := by
  induction k generalizing code <;> simp [unpack, *]

theorem unpack_mod (code k : Nat) : unpack (code % 2 ^ (16 * k)) k = unpack code k := by
  induction k generalizing code with
  | zero => rfl
  | succ k ih =>
    rw [unpack, unpack, Nat.mul_succ, Nat.pow_add', Nat.shiftRight_eq_div_pow, Nat.mod_mul_right_div_self, ih,
      Nat.shiftRight_eq_div_pow, show 2 ^ 16 = 65536 from rfl, Nat.mod_mul_right_mod]

/-- The parts of a code that spells real columns spell real columns. -/
theorem unpack_part {code a count i k : Nat} (real : unpack code count = A.run a count) (le : i + k ≤ count) :
    unpack (code >>> (16 * i)) k = A.run (a + i) k := by
  obtain ⟨rest, rfl⟩ := Nat.exists_eq_add_of_le le
  rw [unpack_add, unpack_add, A.run_add, A.run_add] at real
  exact (List.append_inj (List.append_inj real (by simp)).1 (by simp)).2

/-- The part is within its run, and spells the columns from `a` on. -/
structure Part.At (p : Part) (A : Automaton) (c : Cover) (a : Nat) : Prop where
  run : p.run < c.size
  inside : p.offset + p.length ≤ (c.run p.run).length
  real : unpack ((c.run p.run).code >>> (16 * p.offset)) p.length = A.run a p.length

/-- The parts occur from column `a` on, and hold each window that begins there and ends by `b`. -/
structure Spelt (A : Automaton) (c : Cover) (width : Nat) (parts : List Part) (a b : Nat) : Prop where
  occurs : ∀ p ∈ parts, ∃ y, a ≤ y ∧ p.At A c y
  holds : ∀ x, a ≤ x → x + width ≤ b → ∃ (p : Part) (y : Nat), p.At A c y ∧ y ≤ x ∧ x + width ≤ y + p.length

theorem spelt_of_spells {width code a count : Nat} {parts : List Part} (pos : 0 < width)
    (real : unpack code count = A.run a count) (spells : c.spells width code count parts) :
    Spelt A c width parts a (a + count) := by
  induction parts generalizing code a count with
  | nil => exact ⟨nofun, fun _ _ _ => by simp [Cover.spells] at spells; omega⟩
  | cons p rest ih =>
    simp only [Cover.spells, Bool.and_eq_true, decide_eq_true_eq, beq_iff_eq] at spells
    obtain ⟨⟨⟨⟨run, short⟩, inside⟩, same⟩, spells⟩ := spells
    have here : p.At A c a :=
      ⟨run, inside, by rw [← unpack_mod, ← same, unpack_mod]; exact unpack_part real (i := 0) (by omega)⟩
    obtain ⟨occurs, holds⟩ := ih (unpack_part real (by omega)) spells
    refine ⟨List.forall_mem_cons.2 ⟨⟨a, Nat.le_refl a, here⟩, fun q mem => ?_⟩, fun x low high => ?_⟩
    · obtain ⟨y, _, hy⟩ := occurs q mem
      exact ⟨y, by omega, hy⟩
    · by_cases within : x + width ≤ a + p.length
      · exact ⟨p, a, here, low, within⟩
      · exact holds x (by omega) (by omega)

/-- The tests of a cover. -/
structure Cover.Closed (c : Cover) (A : Automaton) (f : Frame) : Prop where
  small : A.size ≤ 65536
  rooted : c.rooted A f
  grounded : ∀ j < c.size, c.grounded j
  continues : ∀ j < c.size, c.continues A f (c.run j)

/-- The window at `x` also occurs at `y`, within an occurrence of run `j` of the cover at `a`. -/
structure CoveredBy (A : Automaton) (f : Frame) (c : Cover) (x j a y : Nat) : Prop where
  listed : j < c.size
  real : (c.run j).states = A.run a (c.run j).length
  far : f.far ≤ a
  low : a ≤ y
  high : y + f.width ≤ a + (c.run j).length
  same : A.run x f.width = A.run y f.width

def Covered (A : Automaton) (f : Frame) (c : Cover) (x : Nat) : Prop := ∃ j a y, CoveredBy A f c x j a y

namespace Cover.Closed

variable (closed : c.Closed A f) (h : A.Shape)
include closed h

theorem spelt_run {a count : Nat} {parts : List Part}
    (spells : c.spells f.width (pack (A.run a count)) (A.run a count).length parts) :
    Spelt A c f.width parts a (a + count) := by
  have real := unpack_pack (states := A.run a count) fun u mem => by
    obtain ⟨n, -, rfl⟩ := List.mem_map.1 mem
    exact Nat.lt_of_lt_of_le (h.stateOf_lt n) closed.small
  rw [A.length_run] at real spells
  exact spelt_of_spells (by unfold Frame.width; omega) real spells

theorem spelt_root : Spelt A c f.width c.root f.far (A.s f.far + f.width) := by
  have rooted := closed.rooted
  have le : f.far ≤ A.s f.far + f.width := by have := h.parent f.far; omega
  simp only [Cover.rooted, rootStates, firstStates_eq h, h.down_run_zero, A.length_run 0, drop_run A le, Nat.zero_add] at rooted
  exact Nat.add_sub_cancel' le ▸ closed.spelt_run h rooted

theorem spelt_children {j a : Nat} (lt : j < c.size) (real : (c.run j).states = A.run a (c.run j).length) :
    Spelt A c f.width (c.run j).parts (A.s a) (A.s (a + (c.run j).length)) := by
  have continues := closed.continues j lt
  simp only [Cover.continues, packThrees_eq, real, h.down_run] at continues
  exact Nat.add_sub_cancel' (A.s_mono (Nat.le_add_right a _)) ▸ closed.spelt_run h continues

/-- Each run of the cover occurs, whole and far out. -/
theorem occurs {j : Nat} (lt : j < c.size) : ∃ a, f.far ≤ a ∧ (c.run j).states = A.run a (c.run j).length := by
  induction j using Nat.strongRecOn with
  | ind j ih =>
    have grounded := closed.grounded j lt
    simp only [Cover.grounded, List.contains_iff_mem] at grounded
    split at grounded
    · obtain ⟨a, far, real⟩ := ih _ ‹_› (by omega)
      obtain ⟨y, _, hy⟩ := (closed.spelt_children h (by omega) real).occurs _ grounded
      exact ⟨y, by have := h.parent a; omega, hy.real⟩
    · obtain ⟨y, far, hy⟩ := (closed.spelt_root h).occurs _ grounded
      exact ⟨y, far, hy.real⟩

theorem covered_of_spelt {parts : List Part} {a b x x' : Nat} (spelt : Spelt A c f.width parts a b)
    (low : a ≤ x') (high : x' + f.width ≤ b) (same : A.run x f.width = A.run x' f.width) : Covered A f c x := by
  obtain ⟨p, y, ⟨lt, inside, there⟩, low, high⟩ := spelt.holds x' low high
  obtain ⟨i, rfl⟩ := Nat.exists_eq_add_of_le low
  obtain ⟨a, far, real⟩ := closed.occurs h lt
  exact ⟨p.run, a, a + p.offset + i, lt, real, far, by omega, by omega,
    same.trans (run_part_eq (there.symm.trans (unpack_part real inside)) (by omega))⟩

/-- Every far window is covered: it is in the root, or else among the children of the window at its parent. -/
theorem covered (pos : 0 < f.far) {x : Nat} (far : f.far ≤ x) : Covered A f c x := by
  induction x using Nat.strongRecOn with
  | ind x ih =>
    by_cases early : x < A.s f.far
    · exact closed.covered_of_spelt h (closed.spelt_root h) far (by omega) rfl
    obtain ⟨j, a, y, above⟩ := ih (A.p x) (h.p_lt (by omega)) (h.le_p_iff.2 (by omega))
    obtain ⟨k, _, _, children⟩ := children_eq_of_run_eq h above.same
    have parent := h.parent x
    have room : A.t x + f.width ≤ k := by
      have := h.s_step (A.p x)
      have : 0 < f.width := by unfold Frame.width; omega
      have := (h.s_stretch (x := A.p x + 1) (y := A.p x + f.width) (by omega)).1
      omega
    have := A.s_mono above.low
    have := A.s_mono above.high
    refine closed.covered_of_spelt h (closed.spelt_children h above.listed above.real) (x' := A.s y + A.t x) (by omega) (by omega) ?_
    rw [← run_part_eq children room, ← parent.1]

end Cover.Closed
end GreedyQueens.Rule
