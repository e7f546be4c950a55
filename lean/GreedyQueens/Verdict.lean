/-! How a check ends. A checker is a function from a certificate to `Except Failure Result`. -/
namespace GreedyQueens

/-- Why a file is not verified. -/
inductive Failure where
  /-- It is not a valid proof: it breaks this obligation. -/
  | rejected (obligation message : String)
  /-- It could not be judged. The reason is `read`, `limit`, `kind` or `version`. -/
  | declined (reason message : String) -- Or it is `bug`, for which the command prints no verdict and exits with 3.
  deriving Repr, DecidableEq

/-- Rejects unless `p` holds. The message is only made when it is needed. -/
@[macro_inline] def ensure (p : Prop) [Decidable p] (obligation message : String) : Except Failure Unit :=
  if p then .ok () else .error (.rejected obligation message)

/-- Declines if `value`, which is the size of `what`, is over `most`. -/
def limit (what : String) (value most : Nat) : Except Failure Unit :=
  if value ≤ most then .ok () else .error (.declined "limit" s!"{what} is {value}, over the limit of {most}")

@[simp] theorem ensure_eq_ok {p : Prop} [Decidable p] {obligation message : String} {u : Unit} :
    ensure p obligation message = .ok u ↔ p := by
  unfold ensure; split <;> simp [*]

@[simp] theorem limit_eq_ok {what : String} {value most : Nat} {u : Unit} :
    limit what value most = .ok u ↔ value ≤ most := by
  unfold limit; split <;> simp [*]

variable {ε α β : Type}

/-- A sequence of checks succeeds when each of them does. -/
@[simp] theorem bind_eq_ok {x : Except ε α} {f : α → Except ε β} {b : β} :
    x >>= f = .ok b ↔ ∃ a, x = .ok a ∧ f a = .ok b := by
  cases x <;> simp [bind, Except.bind]

@[simp] theorem map_eq_ok {x : Except ε α} {f : α → β} {b : β} :
    f <$> x = .ok b ↔ ∃ a, x = .ok a ∧ f a = b := by
  cases x <;> simp [Functor.map, Except.map]

@[simp] theorem pure_eq_ok {a b : α} : (pure a : Except ε α) = .ok b ↔ a = b := by
  simp [pure, Except.pure]

@[simp] theorem throw_ne_ok {e : ε} {a : α} : (throw e : Except ε α) = .ok a ↔ False := by
  simp [throw, throwThe, MonadExceptOf.throw]

@[simp] theorem exists_unit {p : Unit → Prop} : (∃ u, p u) ↔ p () :=
  ⟨fun ⟨_, h⟩ => h, fun h => ⟨(), h⟩⟩

/-- Runs `check` on 0, 1, ..., `n` - 1 in turn, and stops at the first failure. -/
@[inline] def checkBelow (n : Nat) (check : Nat → Except ε Unit) : Except ε Unit := go n 0
where
  @[specialize] go : Nat → Nat → Except ε Unit
    | 0, _ => .ok ()
    | left + 1, i => do check i; go left (i + 1)

theorem checkBelow.go_eq_ok {check : Nat → Except ε Unit} {left i : Nat} :
    checkBelow.go check left i = .ok () ↔ ∀ j, i ≤ j → j < i + left → check j = .ok () := by
  induction left generalizing i with
  | zero => simp [go]; omega
  | succ left ih => simp only [go, bind_eq_ok, exists_unit, ih]; grind

@[simp] theorem checkBelow_eq_ok {n : Nat} {check : Nat → Except ε Unit} {u : Unit} :
    checkBelow n check = .ok u ↔ ∀ i < n, check i = .ok () := by
  cases u; simp [checkBelow, checkBelow.go_eq_ok]

/-- Runs `check` on each member of a list in turn, and stops at the first failure. -/
@[specialize] def checkEach (items : List α) (check : α → Except ε Unit) : Except ε Unit :=
  match items with
  | [] => .ok ()
  | item :: rest => do check item; checkEach rest check

@[simp] theorem checkEach_eq_ok {items : List α} {check : α → Except ε Unit} {u : Unit} :
    checkEach items check = .ok u ↔ ∀ item ∈ items, check item = .ok () := by
  induction items <;> simp [checkEach, *]

end GreedyQueens
