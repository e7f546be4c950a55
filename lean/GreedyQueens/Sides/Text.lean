import GreedyQueens.Kernel.Loops
import GreedyQueens.Sides.Pattern
/-! A word of sides as two big numbers, in which the kernel looks for a pattern at all places at once. -/
namespace GreedyQueens.Sides
open Kernel
noncomputable section

/-- A bit for each upper column and one for each lower, the first lowest. A blank has neither. -/
structure Text where
  (upper lower length : Nat)

namespace Text

def mask (t : Text) (b : Bool) : Nat := bif b then t.upper else t.lower

def append (s t : Text) : Text :=
  s.rec fun upper lower length => t.rec fun upper' lower' length' =>
    force (upper.lor (upper'.shiftLeft length)) fun upper => force (lower.lor (lower'.shiftLeft length)) fun lower =>
    force (length.add length') fun length => ⟨upper, lower, length⟩

theorem mask_append (s t : Text) (b : Bool) : (s.append t).mask b = s.mask b ||| t.mask b <<< s.length := by cases b <;> rfl

theorem length_append (s t : Text) : (s.append t).length = s.length + t.length := rfl

variable (side : Nat → Bool) (t : Text)

/-- From place `i` on, the text shows the columns `a`, ..., `b` - 1. -/
def Shows (i a b : Nat) : Prop := ∀ j, a + j < b → (t.mask (side (a + j))).testBit (i + j)

/-- The text is the columns `a`, ..., `b` - 1. -/
structure Spells (a b : Nat) : Prop where
  length : a + t.length = b
  shows : t.Shows side 0 a b

variable {side t} {s : Text} {i a b c : Nat}

theorem Shows.left (h : s.Shows side i a b) : (s.append t).Shows side i a b := fun j lt => by simp [mask_append, h j lt]

theorem Shows.right (h : t.Shows side i a b) : (s.append t).Shows side (s.length + i) a b := fun j lt => by
  simp [mask_append, Nat.add_assoc, h j lt]

theorem Shows.drop (h : t.Shows side i a b) (k : Nat) : t.Shows side (i + k) (a + k) b := fun j lt => by
  simpa only [Nat.add_assoc] using h (k + j) (by omega)

theorem Spells.append (first : s.Spells side a b) (second : t.Spells side b c) : (s.append t).Spells side a c := by
  obtain ⟨rfl, first⟩ := first
  refine ⟨by rw [length_append, ← Nat.add_assoc, second.length], fun j lt => ?_⟩
  by_cases early : j < s.length
  · exact first.left j (by omega)
  · obtain ⟨k, rfl⟩ := Nat.exists_eq_add_of_le (Nat.le_of_not_lt early)
    simpa [Nat.add_assoc] using second.shows.right (s := s) k (by omega)

/-- The places from which `k` bits of `mask` lead to one of `later`. -/
def stretch (mask later k : Nat) : Nat := k.rec later fun _ places => mask.land (places.shiftRight 1)

theorem testBit_stretch {mask later k : Nat} (along : ∀ j < k, mask.testBit (i + j)) (last : later.testBit (i + k)) :
    (stretch mask later k).testBit i := by
  induction k generalizing i with
  | zero => exact last
  | succ k ih =>
    show (mask &&& stretch mask later k >>> 1).testBit i
    rw [Nat.testBit_and, Nat.testBit_shiftRight, Bool.and_eq_true]
    exact ⟨along 0 k.succ_pos, ih (fun j lt => (by omega : i + (j + 1) = 1 + i + j) ▸ along (j + 1) (by omega))
      ((by omega : i + (k + 1) = 1 + i + k) ▸ last)⟩

/-- The places at which the pattern begins, and is followed by a column. -/
def find (t : Text) : Pattern → Nat
  | [] => t.upper ||| t.lower
  | (b, counts) :: rest => force (t.find rest) fun later => counts.foldr (fun k places => stretch (t.mask b) later k ||| places) 0

/-- No occurrence is longer than this. -/
def _root_.GreedyQueens.Sides.span (pattern : Pattern) : Nat := (pattern.map (·.2.max?.getD 0)).sum

theorem testBit_find {pattern : Pattern} (shows : t.Shows side i a b) (room : a + span pattern < b)
    (occurs : Occurs side pattern a) : (t.find pattern).testBit i := by
  induction pattern generalizing i a with
  | nil =>
    have := shows 0 room
    cases h : side a <;> simp_all [find, mask]
  | cons item rest ih =>
    obtain ⟨upper, counts⟩ := item
    obtain ⟨k, mem, same, later⟩ := occurs
    have short : k ≤ counts.max?.getD 0 := List.le_max?_getD_of_mem mem
    change a + (counts.max?.getD 0 + span rest) < b at room
    have found : (stretch (t.mask upper) (t.find rest) k).testBit i :=
      testBit_stretch (fun j lt => same (a + j) (by omega) (by omega) ▸ shows j (by omega)) (ih (shows.drop k) (by omega) later)
    simp only [find, force_eq]
    clear short room
    induction mem <;> simp [*]

end Text
end
end GreedyQueens.Sides
