/-! SHA-256, as in FIPS 180-4, on machine words. That it is that function is tested, not proved. -/
namespace GreedyQueens.Command.Sha256

def roundConstants : Array UInt32 := #[
  0x428a2f98, 0x71374491, 0xb5c0fbcf, 0xe9b5dba5, 0x3956c25b, 0x59f111f1, 0x923f82a4, 0xab1c5ed5,
  0xd807aa98, 0x12835b01, 0x243185be, 0x550c7dc3, 0x72be5d74, 0x80deb1fe, 0x9bdc06a7, 0xc19bf174,
  0xe49b69c1, 0xefbe4786, 0x0fc19dc6, 0x240ca1cc, 0x2de92c6f, 0x4a7484aa, 0x5cb0a9dc, 0x76f988da,
  0x983e5152, 0xa831c66d, 0xb00327c8, 0xbf597fc7, 0xc6e00bf3, 0xd5a79147, 0x06ca6351, 0x14292967,
  0x27b70a85, 0x2e1b2138, 0x4d2c6dfc, 0x53380d13, 0x650a7354, 0x766a0abb, 0x81c2c92e, 0x92722c85,
  0xa2bfe8a1, 0xa81a664b, 0xc24b8b70, 0xc76c51a3, 0xd192e819, 0xd6990624, 0xf40e3585, 0x106aa070,
  0x19a4c116, 0x1e376c08, 0x2748774c, 0x34b0bcb5, 0x391c0cb3, 0x4ed8aa4a, 0x5b9cca4f, 0x682e6ff3,
  0x748f82ee, 0x78a5636f, 0x84c87814, 0x8cc70208, 0x90befffa, 0xa4506ceb, 0xbef9a3f7, 0xc67178f2]

structure Hash where
  (a b c d e f g h : UInt32)

def initial : Hash := ⟨0x6a09e667, 0xbb67ae85, 0x3c6ef372, 0xa54ff53a, 0x510e527f, 0x9b05688c, 0x1f83d9ab, 0x5be0cd19⟩

@[inline] def rotate (x n : UInt32) : UInt32 := x >>> n ||| x <<< (32 - n)

@[inline] def wordAt (bytes : ByteArray) (i : Nat) : UInt32 :=
  (bytes.get! i).toUInt32 <<< 24 ||| (bytes.get! (i + 1)).toUInt32 <<< 16 |||
    (bytes.get! (i + 2)).toUInt32 <<< 8 ||| (bytes.get! (i + 3)).toUInt32

/-- Writes the message schedule of the block at byte `first` into `w`, from word `t` on. -/
def schedule (bytes : ByteArray) (first t : Nat) (w : Vector UInt32 64) : Vector UInt32 64 :=
  if _ : 64 ≤ t then w
  else if t < 16 then schedule bytes first (t + 1) (w.set t (wordAt bytes (first + 4 * t)))
  else
    let (x, y) := (w[t - 15], w[t - 2])
    let σ₀ := rotate x 7 ^^^ rotate x 18 ^^^ x >>> 3
    let σ₁ := rotate y 17 ^^^ rotate y 19 ^^^ y >>> 10
    schedule bytes first (t + 1) (w.set t (w[t - 16] + σ₀ + w[t - 7] + σ₁))
termination_by 64 - t

/-- The rounds from `t` on, added to the hash `before` them. The working variables are arguments, to stay in registers. -/
def rounds (w : Vector UInt32 64) (before : Hash) (t : Nat) (a b c d e f g h : UInt32) : Hash :=
  if _ : t < 64 then
    let t₁ := h + (rotate e 6 ^^^ rotate e 11 ^^^ rotate e 25) + (e &&& f ^^^ ~~~e &&& g) + roundConstants.getD t 0 + w[t]
    let t₂ := (rotate a 2 ^^^ rotate a 13 ^^^ rotate a 22) + (a &&& b ^^^ a &&& c ^^^ b &&& c)
    rounds w before (t + 1) (t₁ + t₂) a b c (d + t₁) e f g
  else ⟨before.a + a, before.b + b, before.c + c, before.d + d, before.e + e, before.f + f, before.g + g, before.h + h⟩
termination_by 64 - t

/-- Takes in every whole block from byte `first` on. `w` is only room to work in. -/
def blocks (bytes : ByteArray) (s : Hash) (first := 0) (w : Vector UInt32 64 := .replicate 64 0) : Hash :=
  if first + 64 ≤ bytes.size then
    let w := schedule bytes first 0 w
    blocks bytes (rounds w s 0 s.a s.b s.c s.d s.e s.f s.g s.h) (first + 64) w
  else s
termination_by bytes.size - first

/-- What the whole blocks leave over, then a one bit, zeros, and the number of bits in all. -/
def padded (bytes : ByteArray) : ByteArray :=
  let over := bytes.size % 64
  let bits := (List.range 8).reverse.map fun i => (8 * bytes.size / 256 ^ i).toUInt8
  bytes.extract (bytes.size - over) bytes.size ++ (0x80 :: List.replicate ((119 - over) % 64) 0 ++ bits).toByteArray

end Sha256

open Sha256 in
/-- In hexadecimal, with small letters. -/
def sha256 (bytes : ByteArray) : String :=
  let ⟨a, b, c, d, e, f, g, h⟩ := blocks (padded bytes) (blocks bytes initial)
  String.join ([a, b, c, d, e, f, g, h].map (·.toBitVec.toHex))

end GreedyQueens.Command
