# Recorded from Paddle 3.3 by scripts/record.
1c1146da: no kernel
4c919c19: no kernel
22755dbe: no kernel
d196235e: no kernel
cdf91892: no kernel
698edc92: no kernel
d17a1b2d: [f16 2x3x2 any dD1DtO6urDhxrLNCAT1VOymyubRMQu+w]
a6d2961a: [bf16 2x3x2 any Uj96QOM/pb1Pvty9yD/mvSlAN0BpQPm9]
cd1520e1: [f32 2x3x2 any /nFmvvBo8b1Jh4o/MzGovS8eG741t3tAIESNvhc3C77FQxy++UDbP6I1WT485mVA]
6962e4e1: [f64 2x3x2 any 7B80OUxkxb9zFqx/IoUJQOPvhlsfqwNAdbkAYSZizr9fBTvIj4fTv/BIBYPne9K/iH3hMkScAkDrhU5+WB3Tv3MJ7dt3/q+/lrxbfMe107+wTsrkS3fsPwet4zCH8sa/]
7315ec3e: [f32 2x3x2 any YlCFvhfiX77hv60/pif8PxMhiD5rt38/aeeRP13TqL3fZrM+R1BIQI6Z6z8UQd8/]
8fbd28e1: [f16 2x3x2 any 3rQ0Q7WyzrRes31B2zpsrX20ET7ttOC0]
8ce786b0: [f32 2x3x2 any bp+gP+sXlz80oGa+boEcvmWUkb7oNbk/VrPGva1ll75zq2ZAMx8FQLN62j8GjJy+]
2c4c4ab6: [f32 - any rAOVvg==]
58fe0745: [f32 0x3 any any]
0ab6249d: [f16 3x1367 any +kDgrk5CwbAtroxDxUPJPUQuoK27tDk/]
7d1ea9aa: [bf16 3x1367 any 7b0/vm5AEr6UP4++fkCfvSm+pb39PyVA]
16d91f51: [f32 3x1367 any Wy5yvt88nL5MPP69gFurP9/YjL5ml0C+N4aGvjMil779Lpw/5jQkvsZix7110RU/]
16d332a6: [f32 2x8x3x3 any nYuavm2LVzs4mFG+ro5TP4qeP0DGgWK+K2xjQAKzhL6IMru91Vk7QKkyXD6gyxy+]
f8d18ec7: [f32 5 any qxcTOiqjybkohAi6lvp1uQ2+GDo=]
1c41bb0a: [f16 17 any AAAAgMc/27QBNgB8/////xCz7Dr5QamwAE0BgEBWAIBTew==]
3a624282: [bf16 17 any AAAAgPk/m77APoB//////2K+XT8/QBW+oEExs8hCAIBqRw==]
077177b5: [f32 17 any AAAAAAAAAICm0/g/cFebviQgwD4AAIB///////////+oCmK+F3ddP2QjP0CcJBW+AACgQUANMbMAAMhCAAAAgABgakc=]
16d7eabc: [f64 17 any AAAAAAAAAAAAAAAAAAAAgGNvv7V0Gv8/FESK9u1q07+iP6J9BATYPwAAAAAAAPB//////////////////////wBfdv5UQcy/58Wt0OKu6z+WkvV2bOQHQEJNdnWTpMK/AAAAAAAANEAlCp73pyFmvgAAAAAAAFlAAAAAAAAAAIAAAAAAAEztQA==]
