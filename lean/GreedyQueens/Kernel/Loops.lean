/-!
Loops for the kernel, which is far quicker with bare recursors and the bare operations of `Nat`. It evaluates lazily and
remembers the value of each term, so whatever is looked up by a literal is worked out once.
-/
namespace GreedyQueens.Kernel
noncomputable section

/-- `next n`, with `n` evaluated first. -/
def force {α : Type} (n : Nat) (next : Nat → α) : α := (Nat.add n 1).rec (next 0) fun m _ => next m

@[simp] theorem force_eq {α : Type} (n : Nat) (next : Nat → α) : force n next = next n := rfl

@[simp] theorem rec_eq_and (a b : Bool) : (Bool.rec false b a : Bool) = (a && b) := by cases a <;> rfl

def countDown (test : Nat → Bool) (n : Nat) : Bool := Nat.rec true (fun v others => (test v).rec false others) n

@[simp] theorem countDown_iff {test : Nat → Bool} {n : Nat} : countDown test n ↔ ∀ v < n, test v := by
  induction n with
  | zero => exact ⟨fun _ => nofun, fun _ => rfl⟩
  | succ n ih => rw [Nat.forall_lt_succ_right, ← ih, and_comm, ← Bool.and_eq_true, ← rec_eq_and]; rfl

/--
Whether the numbers below `size` that are `i` modulo `chunks` all pass `test`. They go in rows of 32, to keep the
kernel's stack shallow.
-/
def share (test : Nat → Bool) (size chunks i : Nat) : Bool :=
  countDown (fun row => countDown (fun k =>
    force (i.add (chunks.mul ((Nat.mul 32 row).add k))) fun v => size.ble v || test v) 32) (size / chunks / 32 + 1)

theorem of_shares {test : Nat → Bool} {size chunks : Nat} (pos : 0 < chunks) (h : ∀ i < chunks, share test size chunks i)
    (v : Nat) (hv : v < size) : test v := by
  simp only [share, countDown_iff, force_eq] at h
  have : (size.ble (v % chunks + chunks * (32 * (v / chunks / 32) + v / chunks % 32)) ||
      test (v % chunks + chunks * (32 * (v / chunks / 32) + v / chunks % 32))) = true :=
    h _ (Nat.mod_lt v pos) _ (Nat.lt_succ_of_le (Nat.div_le_div_right (Nat.div_le_div_right (Nat.le_of_lt hv)))) _ (by omega)
  simpa [Nat.div_add_mod, Nat.mod_add_div, Nat.not_le.2 hv] using this

end
end GreedyQueens.Kernel
