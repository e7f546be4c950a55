import GreedyQueens.Rule.Columns
import GreedyQueens.Tiles.Fast.Meaning
import GreedyQueens.Tiles.Start
/-!
The state of cut 0 and the word of tile 0, packed as if a run of no columns had made them. The packing is read back and
compared with the literal board, so a set that did not fit its mask could not pass.
-/
namespace GreedyQueens.Tiles.Fast

def packRoot (l : Listing) (word : Nat → Letter) : Layer :=
  let mask (set : List Int) (zero : Int) : UInt64 := set.foldl (init := 0) fun mask o =>
    mask ||| given (0 ≤ o + zero ∧ o + zero < 64) (bit (o + zero).toNat.toUInt64)
  let byte (offset : Int) (flag : Bool) : UInt8 := (offset + 16).toNat.toUInt8 + if flag then 64 else 0
  { masks := {
      lowerRows := mask l.lowerRows 16
      lowerDiagonals := mask l.lowerDiagonals 16
      lowerAntidiagonals := mask l.lowerAntidiagonals 16 &&& band
      farAntidiagonals := mask l.lowerAntidiagonals (-17)
      upperRows := mask l.upperRows 16
      upperDiagonals := mask l.upperDiagonals 16
      upperAntidiagonals := mask l.upperAntidiagonals 16
      ahead := mask l.ahead 0 }
    pieces := (l.recent.reverse.map fun P => byte P.offset P.upper).toByteArray
    letters := ((List.range 55).map fun i => byte ((word i).offset.getD 47) (word i).row).toByteArray
    fault := none }

/-- Whether the list has the members of the set, given that those lie between -16 and 80. -/
def lists (list : List Int) (set : Int → Prop) [DecidablePred set] : Bool :=
  (∀ o ∈ list, set o) ∧ ∀ i : Nat, i < 97 → set (i - 16) → (i - 16 : Int) ∈ list

/-- Whether the masks stand for the sets of the listing. -/
def Masks.agree (σ : Masks) (l : Listing) : Bool :=
  lists l.lowerRows (fun o => Has σ.lowerRows (o + 16)) &&
  lists l.lowerDiagonals (fun o => Has σ.lowerDiagonals (o + 16)) &&
  lists l.lowerAntidiagonals (fun o => Has σ.lowerAntidiagonals (o + 16) ∨ Has σ.farAntidiagonals (o - 17)) &&
  lists l.upperRows (fun o => Has σ.upperRows (o + 16)) &&
  lists l.upperDiagonals (fun o => Has σ.upperDiagonals (o + 16)) &&
  lists l.upperAntidiagonals (fun o => Has σ.upperAntidiagonals (o + 16)) &&
  lists l.ahead (fun o => Has σ.ahead o)

deriving instance DecidableEq for Letter

/-- The layers of the literal board `q`, packed. -/
def checkRoot (r : Rule) (q : Nat → Nat → Nat) : Except Failure (List Layer) := do
  let word (v i : Nat) := letter (q v) (131 + i)
  let root := (List.range (r.value + 1)).map fun v => packRoot (startState r (q v)) (word v)
  checkBelow (r.value + 1) fun v => do
    let state := startState r (q v)
    ensure (root[v]!.masks.agree state ∧ recentOf root[v]!.pieces 0 (reach r) = state.recent) "start"
      s!"the first state of layer {v} is outside the band"
    ensure (∀ i < 55, letterOf root[v]!.letters[i]! = word v i) "start" s!"the first word of layer {v} is outside the band"
  return root

theorem eq_of_lists {list : List Int} {set : Int → Prop} [DecidablePred set] (h : lists list set)
    (range : ∀ o, set o → -16 ≤ o ∧ o ≤ 80) : set = (· ∈ list) := by
  have h := of_decide_eq_true h
  refine funext fun o => propext ⟨fun mem => ?_, h.1 o⟩
  have := range o mem
  have all := h.2 (o + 16).toNat (by omega)
  rw [show ((o + 16).toNat : Int) - 16 = o by omega] at all
  exact all mem

theorem Masks.toState_of_agree {σ : Masks} {l : Listing} (h : σ.agree l) : σ.toState l.recent = l.toState := by
  simp only [agree, Bool.and_eq_true] at h
  rw [toState, Listing.toState, State.mk.injEq]
  refine ⟨?_, ?_, ?_, ?_, ?_, ?_, ?_, rfl⟩ <;> exact eq_of_lists (by simp only [h]) (by grind [→ Has.range])

theorem root_of_check {r : Rule} {q : Nat → Nat → Nat} {root : List Layer} (h : checkRoot r q = .ok root) {v : Nat}
    (layer : v ≤ r.value) : root[v]!.toState (reach r) 0 = (startState r (q v)).toState ∧
      ∀ i < 55, letterOf root[v]!.letters[i]! = letter (q v) (131 + i) := by
  simp only [checkRoot, bind_eq_ok, exists_unit, checkBelow_eq_ok, ensure_eq_ok, pure_eq_ok] at h
  obtain ⟨⟨masks, recent⟩, word⟩ := h.2 ▸ h.1 v (by omega)
  exact ⟨by rw [Layer.toState, recent, Masks.toState_of_agree masks], word⟩

end GreedyQueens.Tiles.Fast
