import GreedyQueens.Tiles.Fast.Table
import GreedyQueens.Tiles.Valid
/-! The graph in a file's bytes, and the obligations `shape` and `cuts`, each with the proof of what it establishes. -/
namespace GreedyQueens.Tiles.Fast

def graph (tiles : ByteArray) : Graph where
  count := tiles.size / 16
  begin t := (read32 tiles (t * 16)).toNat
  finish t := (read32 tiles (t * 16 + 4)).toNat
  first t := (read32 tiles (t * 16 + 8)).toNat
  second t := (read32 tiles (t * 16 + 12)).toNat

/-- Counts `number` if it is new. Numbers must be new in their order, so it is at most `count`. -/
@[inline] def mention (count number : Nat) : Nat := if number = count then count + 1 else count

/--
shape, for `left` tiles from `t` on. The earlier ones have mentioned `tiles` tiles and `cuts` cuts, if 0 counts as both.
Returns the number of cuts.
-/
def checkMentions (g : Graph) (t tiles cuts : Nat) : (left : Nat) → Except Failure Nat
  | 0 => pure cuts
  | left + 1 => do
    let (first, second, finish) := (g.first t, g.second t, g.finish t)
    ensure (t < tiles) "shape" s!"tile {t} is not a child of an earlier tile"
    ensure (g.begin t < cuts) "shape" s!"tile {t} begins at a cut where no earlier tile ends"
    ensure (finish ≤ cuts) "shape" s!"tile {t}: its end is not numbered in order of first mention"
    ensure (first ≤ tiles ∧ second ≤ mention tiles first) "shape"
      s!"tile {t}: its children are not numbered in order of first mention"
    checkMentions g (t + 1) (mention (mention tiles first) second) (mention cuts finish) left

/-- shape. Returns the number of cuts. -/
def checkShape (g : Graph) : Except Failure Nat := do
  ensure (0 < g.count ∧ g.Long 0) "shape" "tile 0 is not long"
  checkBelow g.count fun t => do
    ensure (g.first t < g.count ∧ g.second t < g.count) "shape" s!"tile {t}: a child is no tile"
    ensure (g.Long (g.first t)) "shape" s!"tile {t}: its first child is not long"
    ensure (g.Long t → ¬ g.Long (g.second t)) "shape" s!"tile {t}: its second child is not short"
  checkMentions g 0 1 1 g.count

/-- If any function will do as the image of each cut, then this one will. -/
def guessImage (g : Graph) (cuts : Nat) : Array Nat :=
  g.count.fold (fun t _ image => image.setIfInBounds (g.finish t) (g.finish (g.last t)))
    ((Array.replicate cuts 0).setIfInBounds 0 (g.finish 0))

def checkCuts (g : Graph) (image : Array Nat) : Except Failure Unit := do
  ensure (image[g.begin 0]! = g.finish 0) "cuts" "the image of cut 0 is not the end of tile 0"
  checkBelow g.count fun t => do
    ensure (image[g.begin t]! = g.begin (g.first t)) "cuts" s!"tile {t}: cut {g.begin t}, its begin, has two images"
    ensure (image[g.finish t]! = g.finish (g.last t)) "cuts" s!"tile {t}: cut {g.finish t}, its end, has two images"
    ensure (g.Long t → g.begin (g.second t) = g.finish (g.first t)) "cuts"
      s!"tile {t}: its second child does not begin where its first ends"

variable {g : Graph}

theorem reached_of_checkMentions {t tiles cuts left all : Nat} (h : checkMentions g t tiles cuts left = .ok all) :
    ∀ x, t ≤ x → x < t + left → x < tiles ∨ ∃ u < x, g.first u = x ∨ g.second u = x := by
  induction left generalizing t tiles cuts with
  | zero => omega
  | succ left ih =>
    simp only [checkMentions, bind_eq_ok, exists_unit, ensure_eq_ok] at h
    obtain ⟨named, -, -, -, rest⟩ := h
    intro x le lt
    by_cases old : x < tiles
    · exact .inl old
    · exact .inr <| (ih rest x (by omega) (by omega)).elim (fun new => ⟨t, by omega, by grind [mention]⟩) id

theorem shape_of_check {cuts : Nat} (h : checkShape g = .ok cuts) : g.Shape ∧ g.begin 0 = 0 := by
  simp only [checkShape, bind_eq_ok, exists_unit, ensure_eq_ok, checkBelow_eq_ok] at h
  obtain ⟨⟨pos, root⟩, children, mentions⟩ := h
  refine ⟨⟨pos, root, by grind, by grind, fun t lt pos => ?_⟩, ?_⟩
  · exact (reached_of_checkMentions mentions t (by omega) (by omega)).resolve_left (by omega)
  · rw [← Nat.sub_add_cancel pos] at mentions
    simp only [checkMentions, bind_eq_ok, exists_unit, ensure_eq_ok] at mentions
    omega

theorem cuts_of_check {image : Array Nat} (h : checkCuts g image = .ok ()) : g.Cuts (image[·]!) := by
  simp only [checkCuts, bind_eq_ok, exists_unit, ensure_eq_ok, checkBelow_eq_ok] at h
  exact ⟨h.1, by grind, by grind, by grind⟩

end GreedyQueens.Tiles.Fast
