/-! A machine word as a set of integers from 0 to 63, and what each operation does to the set. -/
namespace GreedyQueens.Tiles.Fast

def Has (w : UInt64) (i : Int) : Prop := 0 ≤ i ∧ w.toBitVec.getLsbD i.toNat

instance (w : UInt64) (i : Int) : Decidable (Has w i) := inferInstanceAs (Decidable (_ ∧ _))

/-- The 33 squares of one side of the band. -/
@[inline] def band : UInt64 := 0x1ffffffff

/-- The set of `i` alone, taken modulo 64. -/
@[inline] def bit (i : UInt64) : UInt64 := (1 : UInt64) <<< i

/-- `w` if `b` holds, and else the empty set. It takes no branch, which the processor would often guess wrongly. -/
@[inline] def given (b : Bool) (w : UInt64) : UInt64 := w &&& -b.toUInt64

/-- Whether `i`, taken modulo 64, is a member. -/
@[inline] def test (w i : UInt64) : Bool := w &&& bit i != 0

/--
Multiplying a power of two by de Bruijn's number leaves a different pattern in the top six bits for each.
The number stands on the left, because the kernel would unfold a product by counting down its right factor.
-/
@[inline] def pattern (w : UInt64) : Nat := ((0x03f79d71b4cb0a89 * w) >>> 58).toNat

/-- For each pattern, the exponent of its power of two. -/
def exponents : ByteArray :=
  (List.range 64).foldl (fun table i => table.set! (pattern (bit i.toUInt64)) i.toUInt8) ⟨.replicate 64 0⟩

/-- A guess at the least member, which `isLeast` tests. Lean has no instruction that counts trailing zeros. -/
@[inline, irreducible] def guessLeast (w : UInt64) : UInt8 := exponents[pattern (w &&& -w)]!

/-- Whether `i`, taken modulo 64, is the least member. -/
@[inline] def isLeast (w : UInt64) (i : UInt8) : Bool := w <<< (63 - i % 64).toUInt64 == bit 63

variable {a b k : UInt64} {i : Int}

theorem Has.range (h : Has a i) : 0 ≤ i ∧ i < 64 := by
  have := BitVec.lt_of_getLsbD h.2
  exact ⟨h.1, by omega⟩

@[simp] theorem has_zero : ¬ Has 0 i := by simp [Has]

@[simp] theorem has_one : Has 1 i ↔ i = 0 := by simp [Has]; omega

@[simp] theorem has_or : Has (a ||| b) i ↔ Has a i ∨ Has b i := by simp [Has, and_or_left]

@[simp] theorem has_and : Has (a &&& b) i ↔ Has a i ∧ Has b i := by simp [Has]; grind

@[simp] theorem has_not : Has (~~~a) i ↔ 0 ≤ i ∧ i < 64 ∧ ¬ Has a i := by
  simp only [Has, UInt64.toBitVec_not, BitVec.getLsbD_not]; grind

@[simp] theorem has_given {b : Bool} : Has (given b a) i ↔ b ∧ Has a i := by
  have : given b a = if b then a else 0 := by cases b; exact UInt64.and_zero; exact UInt64.and_neg_one
  cases b <;> simp [this]

@[simp] theorem has_band : Has band i ↔ 0 ≤ i ∧ i ≤ 32 := by
  have : band.toBitVec.toNat = 2 ^ 33 - 1 := rfl
  simp only [Has, BitVec.getLsbD, this, Nat.testBit_two_pow_sub_one, decide_eq_true_eq]; omega

theorem has_shiftRight : Has (a >>> k) i ↔ 0 ≤ i ∧ Has a (i + (k.toNat % 64 : Nat)) := by
  simp only [Has, UInt64.toBitVec_shiftRight, BitVec.ushiftRight_eq', BitVec.getLsbD_ushiftRight]
  refine and_congr_right fun _ => ?_
  rw [show (k.toBitVec % 64).toNat + i.toNat = (i + (k.toNat % 64 : Nat)).toNat by simp; omega]
  exact ⟨fun h => ⟨by omega, h⟩, (·.2)⟩

theorem has_shiftLeft : Has (a <<< k) i ↔ i < 64 ∧ Has a (i - (k.toNat % 64 : Nat)) := by
  have : (k.toBitVec % 64).toNat = k.toNat % 64 := by simp
  simp only [Has, UInt64.toBitVec_shiftLeft, BitVec.shiftLeft_eq', BitVec.getLsbD_shiftLeft, this, Int.toNat_sub']
  grind

@[simp] theorem has_bit : Has (bit k) i ↔ i = (k.toNat % 64 : Nat) := by
  simp only [bit, has_shiftLeft, has_one]; omega

theorem eq_zero_iff : a = 0 ↔ ∀ i, ¬ Has a i := by
  refine ⟨fun h => by simp [h], fun h => UInt64.eq_of_toBitVec_eq (BitVec.eq_of_getLsbD_eq fun i _ => ?_)⟩
  simpa [Has] using h i

theorem test_iff : test a k ↔ Has a (k.toNat % 64 : Nat) := by
  simp only [test, bne_iff_ne, ne_eq, eq_zero_iff, has_and, has_bit]
  refine ⟨fun h => by grind, fun has h => h _ ⟨has, by omega⟩⟩

theorem least_of_isLeast {n : UInt8} (h : isLeast a n) :
    Has a (n.toNat % 64 : Nat) ∧ ∀ i < ((n.toNat % 64 : Nat) : Int), ¬ Has a i := by
  have amount : (63 - n % 64).toUInt64.toNat % 64 = 63 - n.toNat % 64 := by
    simp only [UInt8.toNat_toUInt64, UInt8.toNat_sub, UInt8.toNat_mod, UInt8.reduceToNat]; omega
  have key (i : Int) (le : i ≤ (n.toNat % 64 : Nat)) : Has a i ↔ i = (n.toNat % 64 : Nat) := by
    have := congrArg (Has · (i + (63 - n.toNat % 64 : Nat))) (beq_iff_eq.1 h)
    simp only [has_shiftLeft, amount, has_bit, Int.add_sub_cancel, UInt64.reduceToNat, eq_iff_iff] at this
    grind
  exact ⟨(key _ (Int.le_refl _)).2 rfl, fun i lt has => by have := (key i (by omega)).1 has; omega⟩

end GreedyQueens.Tiles.Fast
