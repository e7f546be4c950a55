import GreedyQueens.Tiles.Check
import GreedyQueens.Tiles.Fast.RunsSound
import GreedyQueens.Tiles.Proof.Main
/-!
The checker for the kind `tiles` is sound.

`Valid.settles`, outlined in `Proof/Main.lean`, is the mathematics: a graph that meets its obligations, as `Valid.lean`
states them for sets of integers, settles its rule. What is left is that `check`, on machine words, accepts no other graph.

| Step | Lemma | File |
|---|---|---|
| The rule is within the bounds that the proof needs | `bounded_of_check` | here |
| `shape` and `cuts` | `shape_of_check`, `cuts_of_check` | `Fast/Graph.lean` |
| `start` | `start_of_check` | `Start.lean` |
| The first state and word are packed without loss | `root_of_check` | `Fast/Root.lean` |
| One column on masks is the plain step | `step_of_masks`, and `toState_prepare`, `_add` and `_shift` | `Fast/StepSound.lean` |
| So is each column of a layer, and each layer of a run | `walk_sound`, `runLayers_sound` | `Fast/RunSound.lean` |
| The tables only grow, so each run agrees with the last ones | `Plan.checkTiles_sound` | `Fast/RunsSound.lean` |
| Those tables label the graph, which makes it valid | `valid_of_checkRuns` | `Fast/RunsSound.lean` |

`Fast/Meaning.lean` says what masks and bytes stand for. Whatever is tested afterwards needs no proof: the layout of the
first columns, the images of the cuts, the search for a mask's least member, and the writing of records.
-/
namespace GreedyQueens.Tiles
open Fast

theorem bounded_of_check {c : Certificate} {tiles : Nat} (rule : Rule.checkRule c.fields = .ok ())
    (limits : checkLimits c.rule tiles = .ok ()) : Bounded c.rule := by
  simp only [Rule.checkRule, checkLimits, bind_eq_ok, exists_unit, ensure_eq_ok, limit_eq_ok, checkEach_eq_ok] at rule limits
  obtain ⟨-, -, -, leaps, -, first, -⟩ := rule
  refine ⟨fun l mem => ?_, (List.length_map _).symm ▸ first⟩
  have near := limits.1 l mem
  obtain ⟨leap, listed, rfl⟩ := List.mem_map.1 mem
  rw [← List.map_fst_zip (l₁ := c.fields.leaps) (l₂ := (0, 0) :: c.fields.leaps) (Nat.le_succ _)] at listed
  obtain ⟨pair, zipped, rfl⟩ := List.mem_map.1 listed
  have forward := (leaps pair zipped).1
  dsimp only at near ⊢; omega

/--
If the checker accepts a certificate, then the rule that it returns is the certificate's. That rule has exactly one
solution, with one piece of each layer on every row and every diagonal, and the offsets returned are its extremes.
-/
theorem check_sound {c : Certificate} {result : Result} (h : check c = .ok result) :
    result.rule = c.rule ∧ Settles result.rule result.offsets := by
  simp only [check, bind_eq_ok, exists_unit, pure_eq_ok] at h
  obtain ⟨-, rule, limits, _, shape, cuts, start, _, root, _, runs, rfl⟩ := h
  obtain ⟨L, valid, board, placed⟩ := valid_of_checkRuns (h := runs) {
    bounded := bounded_of_check rule limits
    shape := (shape_of_check shape).1
    rootCut := (shape_of_check shape).2
    cuts := cuts_of_check cuts
    start := start_of_check start
    rootState := fun _ layer => (root_of_check root layer).1
    rootWord := fun _ layer => (root_of_check root layer).2 }
  have settles := valid.settles
  rw [board, placed] at settles
  exact ⟨rfl, settles⟩

/-- info: 'GreedyQueens.Tiles.check_sound' depends on axioms: [propext, Classical.choice, Quot.sound] -/
#guard_msgs in #print axioms check_sound

end GreedyQueens.Tiles
