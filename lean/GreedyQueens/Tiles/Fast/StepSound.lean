import GreedyQueens.Tiles.Fast.Meaning
import GreedyQueens.Tiles.Proof.Attacks
/-! Each operation on masks is the operation of `Tiles/Step.lean` on the sets that they stand for. -/
namespace GreedyQueens.Tiles.Fast

/-- What keeps the shifts of column `m` within a word. -/
structure Small (m : Nat) : Prop where
  gap : m + 17 ≤ s (p m + 16) ∧ s (p m + 16) ≤ m + 26
  dp : p (m + 1) = p m ∨ p (m + 1) = p m + 1
  ds : s (m + 1) = s m + 1 ∨ s (m + 1) = s m + 2
  letter : p m < 115 + 55

instance (m : Nat) : Decidable (Small m) :=
  decidable_of_iff (_ ∧ _ ∧ _ ∧ _)
    ⟨fun ⟨a, b, c, d⟩ => ⟨a, b, c, d⟩, fun h => ⟨h.gap, h.dp, h.ds, h.letter⟩⟩

theorem small : ∀ j < 89, Small (186 + j) := by decide +kernel

variable {r : Rule} {j : Nat} {σ : Masks} {recent : List Placement} {piece : UInt8} {upper : Bool} {i : Int}

theorem pieceOf_eq {o : Int} :
    pieceOf piece = ⟨upper, o⟩ ↔ isUpper piece = upper ∧ o + 16 = (piece.toNat % 64 : Nat) := by
  simp only [pieceOf, Placement.mk.injEq]; grind

theorem has_square {o : Int} : Has (square upper piece) (o + 16) ↔ pieceOf piece = ⟨upper, o⟩ := by
  simp only [square, has_given, beq_iff_eq, has_bit, pieceOf_eq, UInt8.toNat_toUInt64]

theorem has_held {place : Nat} {squares : UInt64} {lower : List Layer} {o : Int} :
    Has (held upper place squares lower) (o + 16) ↔
      Has squares (o + 16) ∨ ∃ layer ∈ lower, pieceOf layer.pieces[place]! = ⟨upper, o⟩ := by
  induction lower generalizing squares <;> simp [held, has_square, or_assoc, *]

theorem has_leapt {pieces : ByteArray} {squares : UInt64} {leaps : List Leap} (range : 0 ≤ i ∧ i < 64) :
    Has (leapt upper pieces squares leaps) i ↔ Has squares i ∨ ∃ leap ∈ leaps, isUpper pieces[leap.source]! = upper ∧
      i + 64 = (pieces[leap.source]! % 64 + if upper then leap.upper else leap.lower).toNat := by
  have lands (target : UInt8) : Has (given (target / 64 == 1) (bit target.toUInt64)) i ↔ i + 64 = target.toNat := by
    simp [← UInt8.toNat_inj]; omega
  induction leaps generalizing squares with
  | nil => simp [leapt]
  | cons leap rest ih =>
    refine ih.trans ?_
    rw [has_or, has_given, lands]
    simp only [List.mem_cons, exists_eq_or_imp, beq_iff_eq, or_assoc]

theorem toState_read (lt : j < 89) (letter : UInt8) :
    (σ.read (column r j) letter).toState recent = (σ.toState recent).read r (186 + j) (letterOf letter) := by
  have gap := (small j lt).gap
  have amount : (column r j).gap.toNat % 64 + (186 + j) + 17 = s (p (186 + j) + 16) := by simp [column]; omega
  have greedy : (column r j).greedy = r.greedy := rfl
  refine State.ext ?_ rfl ?_ rfl rfl rfl ?_ rfl
  all_goals
    funext o
    simp only [Masks.read, Masks.toState, State.read, letterOf, has_or, has_given, has_shiftLeft, has_and, has_band, has_bit,
      UInt8.toNat_toUInt64, UInt64.reduceToNat, greedy, Option.ite_none_right_eq_some, Option.some.injEq,
      decide_eq_true_eq, eq_iff_iff]
    generalize (column r j).gap.toNat % 64 = k at *
    grind

theorem toState_prepare (lt : j < 89) (word : ByteArray) :
    (σ.read (column r j) (if (column r j).reads then word[(column r j).letter]! else blank)).toState recent =
      (σ.toState recent).prepare r (186 + j) (letterOf word[p (186 + j) - 115]!) := by
  rw [toState_read lt, State.prepare]
  simp only [column, decide_eq_true_eq]
  split
  · rfl
  · simp [State.read, letterOf, blank]

theorem toState_add :
    (σ.add (column r j) piece).toState ((pieceOf piece :: recent).take (reach r)) =
      (σ.toState recent).add r (pieceOf piece) := by
  have greedy : (column r j).greedy = r.greedy := rfl
  simp only [Masks.add, Masks.toState, State.add, has_or, has_given, has_square, greedy, or_right_comm]

theorem toState_shift (lt : j < 89) : (σ.shift (column r j)).toState recent = (σ.toState recent).shift (186 + j) := by
  obtain ⟨-, dp, ds, -⟩ := small j lt
  obtain dp | dp := dp <;> obtain ds | ds := ds
  all_goals
    refine State.ext ?_ ?_ ?_ ?_ ?_ ?_ ?_ rfl <;> funext o
    all_goals
      simp [Masks.shift, Masks.toState, State.shift, column, dp, ds, has_shiftLeft, has_shiftRight]
      try grind [→ Has.range]

/-- The tests for empty lists only spare a call. -/
theorem free_eq {c : Column} {lower : List Layer} {pieces : ByteArray} : σ.free c lower pieces upper =
    band &&& ~~~((if upper then σ.upperRows ||| σ.upperDiagonals ||| σ.upperAntidiagonals
      else σ.lowerRows ||| σ.lowerDiagonals ||| σ.lowerAntidiagonals) |||
      leapt upper pieces (held upper c.place 0 lower) c.leaps) := by
  unfold Masks.free
  cases lower <;> cases c.leaps <;> rfl

theorem has_free (forward : ∀ l ∈ r.leaps, 1 ≤ l.1) {lower : List Layer} {pieces : ByteArray} {P : Placement} :
    Has (σ.free (column r j) lower pieces P.upper) (P.offset + 16) ↔ InBand P ∧
      ¬ (∃ layer ∈ lower, pieceOf layer.pieces[reach r + j]! = P) ∧
      ¬ (σ.toState (recentOf pieces j (reach r))).Attacks r (186 + j) P := by
  obtain ⟨upper, o⟩ := P
  by_cases inBand : InBand ⟨upper, o⟩
  case neg => simp only [free_eq, has_and, has_band, inBand]; unfold InBand at inBand; grind
  have range : 0 ≤ o + 16 ∧ o + 16 ≤ 32 := by unfold InBand at inBand; grind
  have leaps : Has (leapt upper pieces 0 (column r j).leaps) (o + 16) ↔ ∃ l ∈ r.leaps, ∃ Q,
      (recentOf pieces j (reach r))[l.1 - 1]? = some Q ∧ Q.upper = upper ∧
        base upper (186 + j) + o = base upper (186 + j - l.1) + Q.offset + l.2 := by
    have source (l) (mem : l ∈ r.leaps) :
        (recentOf pieces j (reach r))[l.1 - 1]? = some (pieceOf pieces[reach r + j - l.1]!) := by
      have := le_reach mem
      have := forward l mem
      rw [recentOf, List.getElem?_map, List.getElem?_range (by omega), Option.map_some]
      congr 3; omega
    simp only [has_leapt (i := o + 16) (by omega), has_zero, false_or, column, List.mem_map]
    constructor
    · rintro ⟨_, ⟨l, mem, rfl⟩, side, lands⟩
      exact ⟨l, mem, _, source l mem, side, by cases upper <;> simp [pieceOf] at lands ⊢ <;> omega⟩
    · rintro ⟨l, mem, Q, found, side, lands⟩
      cases (source l mem).symm.trans found
      exact ⟨_, ⟨l, mem, rfl⟩, side, by cases upper <;> simp [pieceOf] at lands ⊢ <;> omega⟩
  have far : ¬ Has σ.farAntidiagonals (o - 17) := fun h => by have := h.range; omega
  have small : 0 ≤ o + 16 ∧ o + 16 < 64 := by omega
  simp only [has_leapt small, has_zero, false_or] at leaps
  simp only [free_eq, has_and, has_band, has_not, has_or, has_leapt small, leaps, has_held, has_zero, State.Attacks,
    Masks.toState, far, inBand, range, small]
  cases upper <;> simp only [column, has_or, if_true, Bool.false_eq_true, if_false] <;> grind

theorem firstFree_sound {free : Bool → UInt64} (h : firstFree free = some piece) :
    Has (free (pieceOf piece).upper) ((pieceOf piece).offset + 16) ∧
      ∀ P, Before P (pieceOf piece) → ¬ Has (free P.upper) (P.offset + 16) := by
  simp only [firstFree, Option.ite_none_right_eq_some, Option.some.injEq] at h
  generalize guessLeast _ = n at h
  obtain ⟨has, least⟩ := least_of_isLeast h.1
  have : pieceOf piece = ⟨free false = 0, (n.toNat % 64 : Nat) - 16⟩ := by
    rw [pieceOf_eq, ← h.2]
    split <;> simp [isUpper, UInt8.le_iff_toNat_le, *] <;> omega
  rw [this]
  by_cases full : free false = 0 <;> simp only [full, if_true, if_false] at has least
  all_goals
    refine ⟨by simpa [full] using has, fun ⟨upper, o⟩ before => ?_⟩
    cases upper <;> simp [Before, full] at before ⊢ <;> exact least _ (by omega)

theorem letterOf_emit (inBand : InBand (pieceOf piece)) :
    ((letterOf (σ.emit piece)).row ↔ Has σ.ahead 0) ∧
      (letterOf (σ.emit piece)).offset = if (pieceOf piece).upper then some (pieceOf piece).offset else none := by
  have ahead : Has σ.ahead 0 ↔ test σ.ahead 0 := (test_iff (k := 0)).symm
  simp only [InBand, pieceOf] at inBand
  cases side : isUpper piece <;> cases row : test σ.ahead 0 <;>
    simp [letterOf, Masks.emit, pieceOf, ahead, side, row, blank, Bool.toUInt8, UInt8.le_iff_toNat_le] <;> omega

/-- A column that `walk` gets through is a step. -/
theorem step_of_masks (forward : ∀ l ∈ r.leaps, 1 ≤ l.1) (lt : j < 89) {lower : List Layer} {pieces : ByteArray}
    (found : firstFree (σ.free (column r j) lower pieces) = some piece)
    (occupied : (σ.add (column r j) piece).emptyLine (column r j) = none) :
    Step r (186 + j) (σ.toState (recentOf pieces j (reach r)))
      (fun P => ∃ layer ∈ lower, pieceOf layer.pieces[reach r + j]! = P) (pieceOf piece) (letterOf (σ.emit piece)) := by
  obtain ⟨has, least⟩ := firstFree_sound found
  obtain ⟨inBand, free⟩ := (has_free forward).1 has
  obtain ⟨row, offset⟩ := letterOf_emit (σ := σ) inBand
  have first (P) (band : InBand P) (before : Before P (pieceOf piece)) := mt (has_free forward).2 (least P before)
  obtain ⟨-, dp, ds, -⟩ := small j lt
  refine ⟨inBand, free, fun P band before => by have := first P band before; grind, ?_, ?_, ?_, row, offset⟩
  all_goals
    rw [← toState_add (j := j)]
    generalize σ.add (column r j) piece = τ at occupied
    simp only [Masks.emptyLine, Bool.or_eq_true, Bool.and_eq_true, Bool.not_eq_true', ← Bool.not_eq_true, test_iff] at occupied
    obtain dp | dp := dp <;> obtain ds | ds := ds <;> simp [column, dp, ds, Masks.toState] at occupied ⊢ <;> grind

end GreedyQueens.Tiles.Fast
