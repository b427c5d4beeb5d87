# Recorded from Paddle 3.3 by scripts/record.
0ec7e921: no kernel
0b416fdd: no kernel
a2f0e438: no kernel
83add3d1: no kernel
faa72f18: no kernel
9b50d969: no kernel
6b391770: [f16 2x3x4 any 2TOdSctKwcr8RNC+TsuYSXxFEkyTTAPNAL5Zwv/AAEPxybC+5c2JSrFGaUwgRr3N]
1c3d29ce: [bf16 2x3x4 any AkHWQLfAtkCIQCLCpkG0QR5BmMEHQIBBWr+YPbq/078ZQA3B5EAqQYbAwcByP+nB]
1233ebb9: [f32 2x3x4 any NCWiQYl768BNH7JAPXFFQIecl8BwkI5BC5UvvyEDdkHuzT3B4M8bwGrk8cA8BSNBUmH4wFzUyEDq9gy/VhKEQBM4M8G+l8XBhQzJwaRgT7/4pgnBDVVywdjebsABuZVA]
73c41dc8: [f64 2x3x4 any Ow07uYb4HcBssUZdxekrwEKq7V1DDSRAPs0i3/zJLkBY3DgKHEAxwBt0sUIBMybA2OIyR7NGFUCN7G+GGfI0QNwuNCMS/QlAdGPfpLXoI0CRrN04pQoUwKiKWrvvVibAKbZqRl8yJ8COi2qtaoQQQKcLRGAQdSxAWaSSC/HZLkCR3I4FsS0PQO0PxLWHDSbA2Pl+EDGmJcDczPnVRDETwPqP+PogrB9ARJBU9Mwx57++ke1H4JgdQAI0HL/egRHA]
444ba9b1: [f32 2x3x4 any iov6QIyJPcHD6b/Atxw8wRoQMUE7fDI+S+IqQTIYtUHNtgrA3IQUQcempMBm0pdBPyGBQXYiE8G7QUXBGuFqwJaqeECn6xzBfUnFQPVC/8Br0dJA+4wmQUPwE8AypCxB]
425237ab: [f16 2x3x4 any ALj//////////////////////////////////////////////////wB8////////]
a9fd111d: [f32 2x3x4 any AAAAv/////////////////////////////////////////////////////////////////////////////////////////////////////8AAIB/////////////////]
a1ba8dbe: no kernel
0e09c9b6: [f16 3x16x17 any TFFnVPNRZVO7UUZUT1M1ULFSZ1NYVA1T]
298cd482: [f32 3x16x17 any mE1kQhZ4cELiSmxCY2X4QQXFnEIOkv1B9VcsQr1+i0JimpNCIbxRQg+5TkIfnkBC]
402b1635: no kernel
f48dd4e9: [f16 3x2x2 any nEJrLIHNhcltQ35CXUWUNtNKZkdfT/hN]
a82a24b3: [f32 3x2x2 any jHCawTd9Oz9ErNjA/5j0vgeSMsEhKjRByum2wad6pkBg+4VA6/lMQBZaj8EDKtlA]
5a978a54: [i32 2x3x2 any crc=f288b395]
cb09b23c: [f16 2x3x2 any AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA]
b2034ef5: [f32 2x3x2 any AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA]
86a0fee5: [i32 0x3x2 any any]
173ec68d: [f16 0x3x2 any any]
6e343a44: [f32 0x3x2 any any]
742828fb: no kernel
e5b61093: raises
9cbcec5a: raises
