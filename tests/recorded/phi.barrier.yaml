# Recorded from a stand-in by scripts/record.
d6a37c8a: [bool 3 any crc=fe83b325]
8fd057cd: [u8 3 any crc=a44422c8]
a16d48ec: [i8 3 any crc=e2abfc05]
e79130c2: [i16 3 any crc=f520ea64]
84cbbef6: [i32 3 any crc=2f4eda00]
76d9a805: [i64 3 any crc=3c26812a]
b1058434: [f16 3 any Y8DeQy4/]
5dd50a66: [bf16 3 any mL8wwEPA]
d25f0a00: [f32 3 any eoNMwFr+Lj8ktRa/]
204d1cf3: [f64 3 any 8MDr6oxi77/OWijbbTQNQEAYH9R/zO8/]
56fc646d: no kernel
a4ee729e: [c64 3 any nME1QICddkAzdTpAWVhEQLicE0AFZUXA]
f2130f03: [c128 3 any uPzOfALE8D8AImPJVJC2Pyjb9xftXva/mDlcTHzo7L/q0ejDHqIDQAAWVrQovtQ/]
9d1472f0: [f16 3 any AAAAgABA]
1d79043b: [f32 3 any AAAAAAAAAIAAAABA]
4bade908: raises
3f270790: raises
c647bf92: raises
