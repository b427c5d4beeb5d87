# Recorded from Paddle 3.3 by scripts/record.
f6bf7aa7: no kernel
c3d281eb: no kernel
61485481: no kernel
01de940b: no kernel
f77beacc: no kernel
3b539557: no kernel
873572be: [f16 2x3x5x5 any OEgiT+1M0bbuyWpS9873zFFH9MDuS99J]
078b5c35: [bf16 2x3x5x5 any EUEgQbjBEkHCQDBCTUGavnHAdsH3QdA/]
71900c79: [f32 2x3x5x5 any 9EaKQL5JD0K1PRs/6rPuv2QK2z03L1rBXw25wQ7Fq8E9flhBS707QV8uGUFsgXbA]
bdb873e2: [f64 2x3x5x5 any vwKuRmlhIcBx/mvS55VFQHgNkhvszw9AHI3DWuxlJ0CBKNqUh2IxQJiTBjURHSfAC9Def6sINEC3Jfq5grsrwLDhmVrQzi3A3L8h/N3m8L8O03uBsA4dwOQ9Oq3MrBzA]
5c98c47d: [f32 2x3x5x5 any yIoBQRqiA0E5UHBBrkbWwNiYScGhJqjACA85wqBeV0GCe9rB8OulP9t6OUGSIZzB]
07d187cb: [f16 2x3x5x5 any APz/////APz///////////////8A/P//]
170b3496: [f32 2x3x5x5 any AACA////////////AACA/////////////////////////////////wAAgP//////]
ab189a53: no kernel
fc2c3154: [f16 2x6x6x7 any kEj5PCXITL8VSORAwkHSzbM59L7HSNfE]
7c9d48ed: [f32 2x6x6x7 any j4gqQVicUEHEQdVBtHMOQYnrrD6TtyLBm0iAwfYDA8LB8Ry/pRGSQCIT2sDtC7y+]
aaa6c6a8: no kernel
b2209c6d: [f16 2x8x13x2 any XUIAAAAAP0gAAAAAUUG3SAAAAABgSAAA]
da8d6cc1: [f32 2x8x13x2 any EmEnQAAAAAAAAAAA8XaGQQAAAAAAAAAAfaxbQF+W5UAAAAAAAAAAAIgFCUEAAAAA]
1a49b474: no kernel
23d91402: [f16 2x16x12x12 any VU28zRROSdCGzfbDXUjczWpARFJATSHG]
77e4b793: [f32 2x16x12x12 any hvPoQAPPhkIMZxXBhT8lwkJxK8H6oyZBfskoQlIa48HZSbzB8l6dP9WZEMAcqA5B]
238f298f: no kernel
53c1b1fd: [f16 1x1x4x4 any AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA=]
a564cf3a: [f32 1x1x4x4 any AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==]
1b2efacf: no kernel
c23bd3f2: raises
6647ef8d: raises
6e609811: raises
6b48950b: raises
1ea5fe2a: raises
f3f37699: no kernel
83bdeeeb: raises
7518902c: raises
