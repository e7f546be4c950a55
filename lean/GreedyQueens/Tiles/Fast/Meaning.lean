import GreedyQueens.Tiles.Fast.Run
/-! The pieces, letters and states of `Tiles/Step.lean` that bytes, masks and records stand for. -/
namespace GreedyQueens.Tiles.Fast

def pieceOf (piece : UInt8) : Placement := ⟨isUpper piece, (piece.toNat % 64 : Nat) - 16⟩

def letterOf (letter : UInt8) : Letter :=
  ⟨64 ≤ letter, if letter.toNat % 64 ≤ 32 then some ((letter.toNat % 64 : Nat) - 16) else none⟩

/-- The `count` pieces from `start` on, the last one first. -/
def recentOf (pieces : ByteArray) (start count : Nat) : List Placement :=
  (List.range count).map fun i => pieceOf pieces[start + (count - 1 - i)]!

def Masks.toState (σ : Masks) (recent : List Placement) : State where
  lowerRows o := Has σ.lowerRows (o + 16)
  lowerDiagonals o := Has σ.lowerDiagonals (o + 16)
  lowerAntidiagonals o := Has σ.lowerAntidiagonals (o + 16) ∨ Has σ.farAntidiagonals (o - 17)
  upperRows o := Has σ.upperRows (o + 16)
  upperDiagonals o := Has σ.upperDiagonals (o + 16)
  upperAntidiagonals o := Has σ.upperAntidiagonals (o + 16)
  ahead o := Has σ.ahead o
  recent := recent

/-- The state of a layer that has been through `columns` columns. -/
def Layer.toState (layer : Layer) (reach columns : Nat) : State :=
  layer.masks.toState (recentOf layer.pieces columns reach)

def Plan.stateOf (P : Plan) (state : ByteArray) (v : Nat) : State :=
  (P.masks state v).toState (recentOf (P.recent state v) 0 P.reach)

def wordOf (word : ByteArray) (v i : Nat) : Letter := letterOf word[v * 55 + i]!

end GreedyQueens.Tiles.Fast
