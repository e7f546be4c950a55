/-! Slices of byte arrays, and tables of records that only ever grow, so that what was once looked up stays true. -/
namespace GreedyQueens.Tiles.Fast

def zeros (count : Nat) : ByteArray := ⟨.replicate count 0⟩

@[inline] def slice (bytes : ByteArray) (start count : Nat) : ByteArray := bytes.extract start (start + count)

/-- The little-endian number in the four bytes from `i` on, or 0 if they are not all there. -/
def read32 (bytes : @& ByteArray) (i : @& Nat) : UInt64 :=
  if h : i + 3 < bytes.size then
    bytes[i].toUInt64 ||| bytes[i + 1].toUInt64 <<< 8 ||| bytes[i + 2].toUInt64 <<< 16 ||| bytes[i + 3].toUInt64 <<< 24
  else 0

def read64 (bytes : @& ByteArray) (i : @& Nat) : UInt64 := read32 bytes i ||| read32 bytes (i + 4) <<< 32

def push64 (bytes : ByteArray) (w : UInt64) : ByteArray :=
  let push32 (bytes : ByteArray) (w : UInt64) :=
    (((bytes.push w.toUInt8).push (w >>> 8).toUInt8).push (w >>> 16).toUInt8).push (w >>> 24).toUInt8
  push32 (push32 bytes w) (w >>> 32)

/-- Record `i` of a table whose records have `width` bytes, if it is there yet. -/
def lookUp (table : @& ByteArray) (width i : Nat) : Option ByteArray :=
  if i * width + width ≤ table.size then some (slice table (i * width) width) else none

/-- Adds `record` if record `i` is the next one. The table must have no other reference, or all of it is copied. -/
@[macro_inline] def offer (table : ByteArray) (width i : Nat) (record : ByteArray) : ByteArray :=
  if table.size = i * width then table ++ record else table

/-- Every record of `table` is in `later` too. -/
def Grows (table later : ByteArray) : Prop :=
  ∀ {width i record}, lookUp table width i = some record → lookUp later width i = some record

theorem grows_offer (table : ByteArray) (width i : Nat) (record : ByteArray) : Grows table (offer table width i record) := by
  intro w j found h
  unfold offer; split
  · simp only [lookUp, Option.ite_none_right_eq_some, Option.some.injEq, slice] at h ⊢
    refine ⟨by rw [ByteArray.size_append]; omega, ?_⟩
    rw [ByteArray.extract_append, h.2, Nat.sub_eq_zero_of_le h.1, Nat.sub_eq_zero_of_le (by omega)]
    simp
  · exact h

@[simp] theorem size_zeros (count : Nat) : (zeros count).size = count := Array.size_replicate

theorem get_slice {bytes : ByteArray} {start count i : Nat} (lt : i < count) :
    (slice bytes start count)[i]! = bytes[start + i]! := by
  have size : (slice bytes start count).size = _ := ByteArray.size_extract
  by_cases h : start + i < bytes.size
  · rw [getElem!_pos bytes _ h, getElem!_pos (slice ..) i (by omega)]; exact ByteArray.getElem_extract _
  · rw [getElem!_neg bytes _ h, getElem!_neg (slice ..) i (by omega)]

theorem get_of_slice_eq {a b : ByteArray} {x y count i : Nat} (h : slice a x count = slice b y count) (lt : i < count) :
    a[x + i]! = b[y + i]! := by
  rw [← get_slice lt, h, get_slice lt]

theorem get_append_zeros (bytes : ByteArray) (count i : Nat) : (bytes ++ zeros count)[i]! = bytes[i]! := by
  by_cases h : i < (bytes ++ zeros count).size
  · rw [getElem!_pos (bytes ++ zeros count) i h]
    by_cases lt : i < bytes.size
    · rw [ByteArray.getElem_append_left lt, getElem!_pos bytes _ lt]
    · rw [ByteArray.getElem_append_right (by omega), getElem!_neg bytes _ lt]; exact Array.getElem_replicate _
  · rw [getElem!_neg (bytes ++ zeros count) i h, getElem!_neg bytes _ (by rw [ByteArray.size_append] at h; omega)]

end GreedyQueens.Tiles.Fast
