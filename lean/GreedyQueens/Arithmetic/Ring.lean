/-! The numbers a + b √5 with rational a and b, as a commutative ring that `grind` knows. -/
namespace GreedyQueens

/-- The number `a` + `b` √5. -/
@[ext] structure Golden where
  a : Rat
  b : Rat

namespace Golden

instance : Add Golden := ⟨fun x y => ⟨x.a + y.a, x.b + y.b⟩⟩
instance : Sub Golden := ⟨fun x y => ⟨x.a - y.a, x.b - y.b⟩⟩
instance : Neg Golden := ⟨fun x => ⟨-x.a, -x.b⟩⟩
instance : Mul Golden := ⟨fun x y => ⟨x.a * y.a + 5 * x.b * y.b, x.a * y.b + x.b * y.a⟩⟩
instance : NatCast Golden := ⟨fun n => ⟨n, 0⟩⟩
instance : IntCast Golden := ⟨fun n => ⟨n, 0⟩⟩
instance (n : Nat) : OfNat Golden n := ⟨⟨OfNat.ofNat n, 0⟩⟩

protected def pow (x : Golden) : Nat → Golden
  | 0 => 1
  | n + 1 => x.pow n * x

instance : HPow Golden Nat Golden := ⟨Golden.pow⟩

section Components
variable (x y : Golden) (n : Nat) (i : Int)

@[simp] theorem add_a : (x + y).a = x.a + y.a := rfl
@[simp] theorem add_b : (x + y).b = x.b + y.b := rfl
@[simp] theorem sub_a : (x - y).a = x.a - y.a := rfl
@[simp] theorem sub_b : (x - y).b = x.b - y.b := rfl
@[simp] theorem neg_a : (-x).a = -x.a := rfl
@[simp] theorem neg_b : (-x).b = -x.b := rfl
@[simp] theorem mul_a : (x * y).a = x.a * y.a + 5 * x.b * y.b := rfl
@[simp] theorem mul_b : (x * y).b = x.a * y.b + x.b * y.a := rfl
@[simp] theorem natCast_a : (n : Golden).a = n := rfl
@[simp] theorem natCast_b : (n : Golden).b = 0 := rfl
@[simp] theorem intCast_a : (i : Golden).a = i := rfl
@[simp] theorem intCast_b : (i : Golden).b = 0 := rfl
@[simp] theorem ofNat_a : (no_index (OfNat.ofNat n : Golden)).a = OfNat.ofNat n := rfl
@[simp] theorem ofNat_b : (no_index (OfNat.ofNat n : Golden)).b = 0 := rfl

end Components

/-- Proves an equation between numbers by comparing their two components. -/
macro "componentwise" : tactic => `(tactic| (intros; ext <;> simp [*] <;> grind))

instance : Lean.Grind.CommRing Golden where
  nsmul := ⟨fun n x => n * x⟩
  zsmul := ⟨fun i x => i * x⟩
  add_zero := by componentwise
  add_comm := by componentwise
  add_assoc := by componentwise
  mul_assoc := by componentwise
  mul_comm := by componentwise
  mul_one := by componentwise
  one_mul := by componentwise
  left_distrib := by componentwise
  right_distrib := by componentwise
  zero_mul := by componentwise
  mul_zero := by componentwise
  neg_add_cancel := by componentwise
  sub_eq_add_neg := by componentwise
  pow_zero _ := rfl
  pow_succ _ _ := rfl
  ofNat_succ n := Golden.ext (Lean.Grind.Semiring.ofNat_succ n) (Rat.add_zero 0).symm
  intCast_neg := by componentwise
  neg_zsmul i x := show ((-i : Int) : Golden) * x = -(i * x) by componentwise

@[simp, norm_cast] theorem natCast_add (m n : Nat) : ((m + n : Nat) : Golden) = m + n := by componentwise
@[simp, norm_cast] theorem intCast_add (i j : Int) : ((i + j : Int) : Golden) = i + j := by componentwise
@[simp, norm_cast] theorem intCast_sub (i j : Int) : ((i - j : Int) : Golden) = i - j := by componentwise
@[simp, norm_cast] theorem intCast_mul (i j : Int) : ((i * j : Int) : Golden) = i * j := by componentwise
@[simp, norm_cast] theorem intCast_neg (i : Int) : ((-i : Int) : Golden) = -i := by componentwise
@[simp, norm_cast] theorem intCast_natCast (n : Nat) : ((n : Int) : Golden) = n := rfl
@[simp] theorem natCast_ofNat (n : Nat) : ((no_index (OfNat.ofNat n) : Nat) : Golden) = OfNat.ofNat n := rfl
@[simp] theorem intCast_ofNat (n : Nat) : ((no_index (OfNat.ofNat n) : Int) : Golden) = OfNat.ofNat n := rfl

end Golden

/-- The golden ratio, (1 + √5)/2. Its inverse is `φ - 1`, and the square of that is `2 - φ`. -/
def φ : Golden := ⟨1 / 2, 1 / 2⟩

@[simp] theorem phi_a : φ.a = 1 / 2 := rfl
@[simp] theorem phi_b : φ.b = 1 / 2 := rfl

theorem phi_sq : φ * φ = φ + 1 := by componentwise

end GreedyQueens
