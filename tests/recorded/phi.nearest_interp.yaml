# Recorded from Paddle 3.3 by scripts/record.
caef3a19: no kernel
54fc7585: [u8 2x3x7x3 any crc=106604dd]
611943bb: no kernel
3fd11630: no kernel
ad3ebdd7: [i32 2x3x7x3 any crc=41bbf59e]
1ee2166e: [i64 2x3x7x3 any crc=def422d0]
67c69522: [f16 2x3x7x3 any TLVVw806+D8MPY7CGDVTuTrAxL9LOe3D]
9d5cfd21: [bf16 2x3x7x3 any H8ARwB9AY7/bvro/REA7QG/APMBcviJA]
f5293ec5: [f32 2x3x7x3 any p8u4P39ScMALzFHAdk6hP8xKA0D64BNAYPFJwKf5Dj9nDrs+oBajPDGEDcAjnihA]
46f5957c: [f64 2x3x7x3 any 3PnIY1RmD8Bs5UeO4eH/v/yfayZxjPC/WITPmhk+7L8wsk4VCjgCQFB3A97Q5ts/kCmhStX2BkBeLB6qBYwIwJgc2B+MxPQ/kA8MS1uyC0BUsGb2GgQGwDByFHtMaNk/]
cc9f048c: [f32 2x3x7x3 any gHxJwLJ/TMDoUd0/+ZCdv9RHmr46D0nAbxQ8PzW6cMCdbsQ/lc43Pi9SDMDWfxPA]
45903ca0: [i32 2x3x7x3 any crc=fbe49bfe]
8b0cbfee: [f16 2x3x7x3 any I7YQQx2zSS8pO1FAnj/iPb27/jgwQ31C]
ddf36730: [f32 2x3x7x3 any COWbPT5IOsB9WHa/jF+lvwXfeEBgBLY+bLQywDOQdED0MBPAVt4zQNCTRcCGySRA]
3234cab5: [f16 2x3x7x3 any AAAA/AD8AAAAfAD8AHwAfAB8//8AfP//]
110cc8db: [f32 2x3x7x3 any AAAAAAAAgP8AAID/AAAAAAAAgH8AAID/AACAfwAAgH8AAIB//////wAAgH//////]
54a31ef3: [i32 1x4x4x3 any crc=0a3f7687]
7b3b3e62: [f16 1x4x4x3 any eDROuUs8eDROuUs8fr+KPQ69Dj+AwWhBeDROuUs8eDROuUs8fr+KPQ69Dj+AwWhBI7yIwuM7I7yIwuM7B7atvus6IDSEvVxCI7yIwuM7I7yIwuM7B7atvus6IDSEvVxC]
6da9b1cd: [f32 1x4x4x3 any YqpqQAeaQEBZJl8/YqpqQAeaQEBZJl8/gXwyQLiDmb6XIA89dPdXv/yob0BG8DFAYqpqQAeaQEBZJl8/YqpqQAeaQEBZJl8/gXwyQLiDmb6XIA89dPdXv/yob0BG8DFAw+QwwFrRub/63F5Aw+QwwFrRub/63F5As5OyPwoLFEDl00q+WH88PVtRIEAeRAtAw+QwwFrRub/63F5Aw+QwwFrRub/63F5As5OyPwoLFEDl00q+WH88PVtRIEAeRAtA]
475a715b: [i32 1x2x4x2x7 any crc=6e47ea44]
a2130cd1: [f16 1x2x4x2x7 any vMD7v+5CyTqdMVa9mUARwDaz5kCuvbrB]
059434b0: [f32 1x2x4x2x7 any M5JTQEC9VT8RfTjAq4p2QIaswD5hJly/YAZrwIX79r6yggHAxBYfQKrYYT+8Wa8/]
1ec25e0a: raises
e0107b6f: raises
a281bb97: raises
