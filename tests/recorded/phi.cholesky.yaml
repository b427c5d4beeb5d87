# Recorded from Paddle 3.3 by scripts/record.
69ae47af: no kernel
05d10948: no kernel
bac4b4c3: no kernel
cd5c1165: no kernel
565ee579: no kernel
826726c9: no kernel
4d3d5f13: raises
e6838f66: raises
d63fab0f: [f32 3x3 any AABAQAAAAAAAAAAAq6qqPpX6J0AAAAAAq6oqv+xr7j5YYC1A]
020668bf: [f64 3x3 any AAAAAAAACEAAAAAAAAAAAAAAAAAAAAAAVVVVVVVV1T9h3widUv8EQAAAAAAAAAAAVVVVVVVV5b/mlwyEfc3dP6R7kPcKrAVA]
cb09af52: no kernel
a9331dd5: no kernel
f24f082c: [f32 3x3 any AABAQAAAAAAAAAAAq6qqPpX6J0AAAAAAq6oqv+xr7j5YYC1A]
2bf3a5fc: [f32 3x3 any AABAQKuqKj+rqqq+AAAAAEzdI0BLFqE/AAAAAAAAAAAbtCBA]
35ccc664: [f32 2x2x2 any AAAAQAAAAAAAAAA/lUPUP70bD0AAAAAALvlkv0XxEUA=]
6236eed5: raises
d4cf5a5a: [f32 0x2x2 any any]
c9659dff: raises
