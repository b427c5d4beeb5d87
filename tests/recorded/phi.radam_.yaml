# Recorded from Paddle 3.3 by scripts/record.
5e28fb24: [f16 3 any /0AUumu6, f16 3 any MzczNzM3, f16 3 any ADMAMwAz, f16 3 any ezx7PHs8, f16 3 any t7uxvfg/, f16 3 any 0zg/Px9C]
fcb0bb2c: [bf16 3 any 8z+CPwdA, bf16 3 any 5j7mPuY+, bf16 3 any YD5gPmA+, bf16 3 any jz+PP48/, bf16 3 any BcCrP6C/, bf16 3 any oj84P2JA]
f734205d: [f32 3 any 4KWJvT9LHUB08hJA, f32 3 any ZmbmPmZm5j5mZuY+, f32 3 any AABgPgAAYD4AAGA+, f32 3 any KVyPPylcjz8pXI8/, f32 3 any RpNZQGOMZ8Av2HLA, f32 3 any sYYAQOonK0C6hT5A]
d02023e5: [f64 3 any P607HrmH4j+mQwnkCGwPQD//tTk08+M/, f64 3 any AAAAwMzM3D8AAADAzMzcPwAAAMDMzNw/, f64 3 any AAAAAAAAzD8AAAAAAADMPwAAAAAAAMw/, f64 3 any 7FG4HoXr8T/sUbgehevxP+xRuB6F6/E/, f64 3 any 069VTuEP+r8066pjKC8HwEmCHJeqPwVA, f64 3 any jt6pyZrxAkDFhCfEYpjvP6301XleDw1A]
8cda3dbd: [f16 3 any 8kFjuc5D, f16 3 any ADQANAA0, f16 3 any ADMAMwAz, f16 3 any ezx7PHs8, f16 3 any 8DAtwzw1, f16 3 any X0BFRNBC]
6cd2bcf6: [f32 3 any 5Jakvx5YBMDLni7A, f32 3 any AACAPgAAgD4AAIA+, f32 3 any AABgPgAAYD4AAGA+, f32 3 any KVyPPylcjz8pXI8/, f32 3 any 2NsaQB7b278TAQhA, f32 3 any pVEcQBn4jT8174dA]
a19c6207: [f16 3 any TT1HP49B, f16 3 any MzczNzM3, f16 3 any ADYANgA2, f16 3 any zUDNQM1A, f16 3 any lsEdL14+, f16 3 any Jz3ixOJE]
de54f6e7: [f32 3 any Qd3iv8tqSECDaBhA, f32 3 any ZmbmPmZm5j5mZuY+, f32 3 any AADAPgAAwD4AAMA+, f32 3 any mpkZQJqZGUCamRlA, f32 3 any zIJ+v2qBSD99ISrA, f32 3 any UdEYwGfODUBKktDA]
c2efc5a5: [f16 3 any H8ChPB0u, f16 3 any MzczNzM3, f16 3 any ADMAMwAz, f16 3 any ezx7PHs8, f16 3 any x0ICPx81, f16 3 any 7UDRPwBC]
4bdd00d5: [f32 3 any T8dowO0AaMCCa9k+, f32 3 any ZmbmPmZm5j5mZuY+, f32 3 any AABgPgAAYD4AAGA+, f32 3 any KVyPPylcjz8pXI8/, f32 3 any xQZaQIoOy7+3zzDA, f32 3 any Msg1QIgIOz8nMCtA]
7fefb68d: raises
bb49cd60: [f32 3 any RrdRwBKXu76XmWrA, f32 3 any ZmbmPmZm5j5mZuY+, f32 3 any AABgPgAAYD4AAGA+, f32 3 any KVyPPylcjz8pXI8/, f32 3 any NuByP7nAIUDcn3q+, f32 3 any Y680QF/lKEDw7jdA]
687a8adc: [f16 3 any AAAAAM8+, f16 3 any MzczNzM3, f16 3 any ADMAMwAz, f16 3 any ezx7PHs8, f16 3 any AAAAgABA, f16 3 any xjwFPKc9]
a9ff65be: [f32 3 any AAAAAAAAAABIsOU/, f32 3 any ZmbmPmZm5j5mZuY+, f32 3 any AABgPgAAYD4AAGA+, f32 3 any KVyPPylcjz8pXI8/, f32 3 any AAAAAAAAAIAAAABA, f32 3 any gb5VP5MnN0BJcT1A]
de9d48d8: [f16 3 any lj0dP204, f16 3 any MzczNzM3, f16 3 any ADMAMwAz, f16 3 any KUYpRilG, f16 3 any nbzFuOjA, f16 3 any x0OaO9xD]
778193a1: [f32 3 any /l8ZP0U+3L//veO+, f32 3 any ZmbmPmZm5j5mZuY+, f32 3 any AABgPgAAYD4AAGA+, f32 3 any uB7FQLgexUC4HsVA, f32 3 any DicowDewh7+E93fA, f32 3 any 0XF1P7tAhD9TxHBA]
b0561dbe: [f16 3 any FznTQCuj, f16 3 any MzczNzM3, f16 3 any ADMAMwAz, f16 3 any ezx7PHs8, f16 3 any jjiCvXLA, f16 3 any SUGjQZlA, f32 3 any i9ciP8NnGkA2VWW8]
05f97e4a: [f32 3 any YYmgP0ud8z8JERdA, f32 3 any ZmbmPmZm5j5mZuY+, f32 3 any AABgPgAAYD4AAGA+, f32 3 any KVyPPylcjz8pXI8/, f32 3 any iBmjP/SRJcCVFXq/, f32 3 any kRyzP0JT3j9xiA1A, f32 3 any zFizPzmJOD9GcCfA]
cc172eaf: raises
650bf5d6: raises
