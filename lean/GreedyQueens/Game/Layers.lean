import GreedyQueens.Game.Grundy
import GreedyQueens.Rule.Proof.Unique
/-!
The layers of a rule without `first` are the Sprague-Grundy values of its game. Each value occurs exactly once in each
column (`exists_in_column`, `row_unique`), those squares obey the rule (`solution`), and a rule has only one solution.
-/
namespace GreedyQueens.Game

variable {r : Rule} {g q : Nat → Nat → Nat} {n y x z v : Nat}

namespace IsGrundy
variable (h : IsGrundy r g)
include h

theorem ne_of_move (move : Move r (n, y) (x, z)) : g x z ≠ g n y := fun same => (h n y).1 ⟨x, z, move, same⟩

/-- Of two squares of a column, the higher can move to the lower. -/
theorem row_unique (same : g n y = g n z) : y = z :=
  Nat.le_antisymm (Nat.le_of_not_lt fun lt => h.ne_of_move (move_iff.2 (.inl ⟨rfl, lt⟩)) same.symm)
    (Nat.le_of_not_lt fun lt => h.ne_of_move (move_iff.2 (.inl ⟨rfl, lt⟩)) same)

/-- In the first `columns` columns, the values below `values` all lie below some row. -/
theorem bounded (columns values : Nat) : ∃ top, ∀ x < columns, ∀ v < values, ∀ z, g x z = v → z < top := by
  have all {P : Nat → Nat → Prop} (each : ∀ i, ∃ top, ∀ z, P i z → z < top) (count : Nat) :
      ∃ top, ∀ z, (∃ i < count, P i z) → z < top := by
    induction count with
    | zero => exact ⟨0, by simp⟩
    | succ count ih =>
      obtain ⟨a, earlier⟩ := ih
      obtain ⟨b, last⟩ := each count
      exact ⟨a + b, fun z found => (Nat.exists_lt_succ_right.1 found).elim
        (fun h => Nat.lt_add_right b (earlier z h)) fun h => Nat.lt_add_left a (last z h)⟩
  have one (x v : Nat) : ∃ top, ∀ z, g x z = v → z < top := by
    by_cases occurs : ∃ y, g x y = v
    · exact occurs.elim fun y hy => ⟨y + 1, fun z hz => Nat.lt_succ_of_le (Nat.le_of_eq (h.row_unique (hz.trans hy.symm)))⟩
    · exact ⟨0, fun z hz => absurd ⟨z, hz⟩ occurs⟩
  obtain ⟨top, below⟩ := all (fun x => all (one x) values) columns
  exact ⟨top, fun x hx v hv z value => below z ⟨x, hx, v, hv, value⟩⟩

/-- A high enough square has a value above `v`, and cannot reach `v` in an earlier column, so it reaches `v` in its own. -/
theorem exists_in_column (v n : Nat) : ∃ y, g n y = v := by
  obtain ⟨top, below⟩ := h.bounded (n + 1) (v + 1)
  have high : v < g n (top + n + reach r) := Nat.lt_of_not_le fun le => by
    have := below n (by omega) _ (Nat.lt_succ_of_le le) _ rfl
    omega
  obtain ⟨x, z, move, value⟩ := (h n _).2 v high
  have := move.near
  have := below x (by omega) v (by omega) z value
  exact ⟨z, (by omega : x = n) ▸ value⟩

/-- The squares of each value obey the rule. -/
theorem solution (plain : r.first = []) (value : ∀ v n, g n (q v n) = v) : r.Solution q := fun v _ n => by
  have row {x z u : Nat} (same : g x z = u) : q u x = z := h.row_unique ((value u x).trans same.symm)
  refine ⟨⟨fun u lower same => ?_, fun x earlier attacks => ?_⟩, ?_⟩
  · have := value u n; have := value v n; grind
  · exact h.ne_of_move (move_iff.2 (.inr ⟨earlier, attacks⟩)) (by rw [value, value])
  rw [dif_neg (by simp [plain])]
  intro y below ⟨notHeld, notAttacked⟩
  rcases Nat.lt_trichotomy (g n y) v with less | same | more
  · exact notHeld _ less (row rfl)
  · have := row same; omega
  · obtain ⟨x, z, move, reached⟩ := (h n y).2 v more
    obtain rfl := row reached
    rcases move_iff.1 move with ⟨rfl, _⟩ | ⟨earlier, attacks⟩
    · omega
    · exact notAttacked x earlier attacks

theorem exists_solution (plain : r.first = []) : ∃ q, r.Solution q ∧ ∀ v n, g n (q v n) = v :=
  have value (v n : Nat) := (h.exists_in_column v n).choose_spec
  ⟨_, h.solution plain value, value⟩

/-- A square has the value `v` exactly when it holds a piece of layer `v`. -/
theorem value_iff (plain : r.first = []) (solution : r.Solution q) (layer : v ≤ r.value) : g n y = v ↔ q v n = y := by
  obtain ⟨q', solution', value⟩ := h.exists_solution plain
  rw [solution.unique solution' layer]
  exact ⟨fun same => h.row_unique ((value v n).trans same.symm), fun same => same ▸ value v n⟩

/-- A layer with one piece in every row and on every diagonal is a value that occurs once on every line. -/
theorem oncePerLine (plain : r.first = []) (solution : r.Solution q) (layer : v ≤ r.value)
    (rows : ∀ y, ExactlyOne fun n => q v n = y) (diagonals : ∀ d : Int, ExactlyOne fun n => (q v n : Int) - n = d) :
    OncePerLine g v := by
  constructor <;> simp only [h.value_iff plain solution layer]
  · exact fun n => ⟨_, rfl, fun _ => Eq.symm⟩
  · exact rows
  · simpa using diagonals

end IsGrundy

theorem layersAreValues (plain : r.first = []) : LayersAreValues r :=
  have h := isGrundy_grundy r
  ⟨⟨_, h, fun _ h' => h'.unique h⟩, (h.exists_solution plain).imp fun _ => And.left,
    fun _ _ h solution _ layer _ _ => h.value_iff plain solution layer⟩

/-- What an accepted certificate of the kind `rule` or `automaton` says about the game. -/
theorem _root_.GreedyQueens.Solves.game {A : Automaton} {constants : List Constants} (solves : Solves r A constants)
    (plain : r.first = []) : Solved r A constants := by
  obtain ⟨reads, -, ⟨q, solution⟩, layers⟩ := solves
  refine ⟨reads, ⟨_, isGrundy_grundy r⟩, fun g h v layer => ?_⟩
  obtain ⟨given, rows, diagonals, spans⟩ := layers q solution v layer
  exact ⟨h.oncePerLine plain solution layer rows diagonals, q v,
    fun n => ⟨(h.value_iff plain solution layer).2 rfl, given n⟩, spans⟩

/-- What an accepted certificate of the kind `tiles` says about the game. -/
theorem _root_.GreedyQueens.Tiles.Settles.game {offsets : List Tiles.Offsets} (settles : Tiles.Settles r offsets)
    (plain : r.first = []) : Settled r offsets := by
  obtain ⟨-, ⟨q, solution⟩, layers⟩ := settles
  refine ⟨⟨_, isGrundy_grundy r⟩, fun g h v layer => ?_⟩
  obtain ⟨-, rows, diagonals, extremes⟩ := layers q solution v layer
  exact ⟨h.oncePerLine plain solution layer rows diagonals, q v, fun _ => (h.value_iff plain solution layer).2 rfl, extremes⟩

/-- info: 'GreedyQueens.Game.layersAreValues' depends on axioms: [propext, Classical.choice, Quot.sound] -/
#guard_msgs in #print axioms layersAreValues

/-- info: 'GreedyQueens.Solves.game' depends on axioms: [propext, Classical.choice, Quot.sound] -/
#guard_msgs in #print axioms Solves.game

/-- info: 'GreedyQueens.Tiles.Settles.game' depends on axioms: [propext, Classical.choice, Quot.sound] -/
#guard_msgs in #print axioms Tiles.Settles.game

end GreedyQueens.Game
