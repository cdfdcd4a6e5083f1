//! The token estimate. `kernel/src/tokens.ts` explains the model.

const MIX: u32 = 0x9e37_79b1;
const SLOTS: usize = 1 << 16;
const WEIGHT_OF_ONE_TOKEN: i64 = 1024;

pub type Weights = [i16; SLOTS];

pub fn estimate(text: &[u16], weights: &Weights) -> u32 {
    let (mut one, mut two, mut three) = (0u32, 0u32, 0u32);
    let mut total = 0i64;
    for &code in text {
        let unit = u32::from(if (0x30..=0x39).contains(&code) { 0x30 } else { code });
        let four = (three ^ unit).wrapping_mul(MIX);
        three = (two ^ unit).wrapping_mul(MIX);
        two = (one ^ unit).wrapping_mul(MIX);
        one = (unit + 1).wrapping_mul(MIX);
        for slot in [four >> 16, three >> 16, two >> 16, one >> 16, unit >> 7] {
            total += i64::from(weights[slot as usize]);
        }
    }
    ((total + WEIGHT_OF_ONE_TOKEN / 2) / WEIGHT_OF_ONE_TOKEN).max(i64::from(!text.is_empty())) as u32
}
