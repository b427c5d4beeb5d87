# Recorded from PyTorch 2.13 by scripts/record.
bd864d97: raises
2395020b: raises
16703435: raises
48b861be: raises
da57ca59: raises
698b61e0: raises
10afe2ac: [f16 2x3x2 c DcEQRObErUXIQqQyXz4myGvAvUAywYNF]
ea358aaf: [bf16 2x3x2 c UMD9P/0/Q8BvPwlAUsAoQGy/cUAVwJ3A]
8240494b: [f32 2x3x2 c P8EtwN2tLr+Skr+//vP7P+nG8j/2o6RBvDtJP/Ih/T9SDptA9pDKwDeVJr1WCiY/]
319ce2f2: [f64 2x3x2 c iPKoV+IJ/j8xdRhVrwj8v8Gd6YnH7wjAWKaEq4QU9z8gKJX6DV35P0QwFnY+EfQ/AApcoPR4KkCiDQmoUDkHQHIguKuedCfA1kGn8neyD8BgBFVrV9Kpv7hw3YHBSQrA]
0efd10b4: [f32 2x3x2 1x2x6 gI+rwJbm/0EEcrRBecAgwPUFOb/ag0DAZPvUP6TJ07+1HWTANXCeP3WSecAYQiVA]
f6a04eda: [f16 2x3x2 c LDo7wnNExseXPUhQDkSEOJc5zsQyyKbF]
67c8143b: [f32 2x3x2 c /+9bQ4SJvT4PLNM/azkowTwBg0BmFYdAUUeDQcJP1ECafBPAjpztPx0VST+pvn5B]
f55abc3c: [f16 2x3x2 c nsKyPvbDZLy5v2w7cy8ZPk+sUMG/vEvB]
39815713: [f32 2x3x2 c FLWgvJeciT8g6LC/m0OEwLZmpT89J+e+ctiCQAnnED8eESFAEfU+QDu80z9Gea09]
c6781b81: [f16 2x3x2 c akHSuQnYu0BaQNjAZL8HPzw/REPuxba+]
11e4a135: [f32 2x3x2 c XFoAP4BAc0ASNy/AurKIv89igkBCtaE/JA6wP2ZEkb89G9q/DYTkwHbFEEHAR34/]
41e90bda: [f16 2x3x2 c 1r3lttm+GbmCyla/SsAtxSy9Ibr7wTU2]
eaf4ed68: [f32 2x3x2 c SCvSv06RKMDxELdARWkgwUfMesHIYqHAjOF5QO0dcEAMtidAZ4QAwOgzpj/MU4DA]
42aba890: [f32 - c vt0hwA==]
bc17a792: [f32 0x3 c any]
35d3a47c: [f16 3x1367 c bkF2vae8U0HuO0W0tMKOQw47SD64vLc+]
cf49cc7f: [bf16 3x1367 c wUCzPve/HcCsPyDAyr8uQAjAY0BIP+y+]
a73c0f9b: [f32 3x1367 c 46dQPizYiUAvQgJChrQ+wPsgAcDflnDA5rlcQAUR8kAzy3s/LVmBP1EWkz95ycW+]
fbf2d79e: [f32 2x8x3x3 72x1x24x8 mFLEv0yLvb+cjKI/1WgUQG1hn8DqfUfBh23uwPj6gMDu7ke8TJpjwLHg574lOkW+]
bf92be94: [f32 2x8x3x3 72x1x24x8 bg0owbLpm79RT46/bvyvv0MjFUBqtP2+YY2PwPcdH0BiG4s/g4Gvvx76Yz/IIHpA]
268f9bfb: [f32 5 c u3GWv+0OmkD1lJk/Uam3PgyYKb4=]
ab9e8212: [f16 8x8 c /////wBAALwAOAB8APz///////8AQAC8ADgAfAD8//8AfAD8AEIAwoBEAHwA/P//APwAfAA+AAAAvgB8APz//wB8APyAQAC+AD4AfAD8//8AfAD8AHwA/AB8////////APwAfAD8AHwA/P////////////////////////////8=]
9a0cb12b: [f32 8x8 c //////////8AAABAAACAvwAAAD8AAIB/AACA/////////////////wAAAEAAAIC/AAAAPwAAgH8AAID//////wAAgH8AAID/AABAQAAAQMAAAJBAAACAfwAAgP//////AACA/wAAgH8AAMA/AAAAAAAAwL8AAIB/AACA//////8AAIB/AACA/wAAEEAAAMC/AADAPwAAgH8AAID//////wAAgH8AAID/AACAfwAAgP8AAIB/////////////////AACA/wAAgH8AAID/AACAfwAAgP///////////////////////////////////////////////////////////w==]
e0a63662: [f16 5x64 c 1cKQwMg9vrTMwb7BzMI6Qke6NLrkQHtL]
c253058d: [f32 5x64 c F/Vbvsb2jz96aFzAILXZvcWwXEC/EaU+gSIkPwleqT/fQKDAK9yNP//eY0CzxQDA]
2497c459: [f16 5x64 c sL1hQEM8Oz18xG87uUFcvRE+rb/nQfTA]
42a16899: [f32 5x64 c ptNhwOPnicBPUiZAFdtauyzpTj/f/9I/ZucwwC2pt0DkhJFA5wC9QA2lgcCqOhY/]
a6988aca: [f16 2x3x4 c tj1+Ny64mcKSxJ7DC8KIur/Aur6+uyE8CLkhwaI/1S3gwZi99MQFwyG7CDhwwaS9]
3d9a7ed6: [f32 2x3x4 c YkQlwNd+yb9ao1DAHadnwHO+XD+ji1pA54FavzHM4b/3Kv2++pGdP1HC0796RRHApPodwMn7FcBa/vm/KQbYvyNHkz8uxLs/8yUdQBUnSEDKX5m+x5KvvUofFT8CtIQ/]
0f884471: [f16 3 c UcMVPH1E]
3c8eaf66: [f32 3 c DBFzwPMEMUAFD0RA]
e2ded486: raises
dad2933c: [f32 3 c WDrDvsQLH8DKjTLA]
48dfcdfb: [f64 3 c KIIbHaX9AUAWAXLAt98QwH6vvhz4aPo/]
08dc1efe: [f16 3 c dsX7RbVG]
10028628: [f32 3 c wIcDPpdqr0CUigDA]
611ad901: [f32 3 c ncJqP8gYwr6Q5QTA]
b582783a: raises
5dca241e: raises
e610efe3: raises
46923905: [f16 3 c qzuGRJ69]
a7c5c3cb: [f32 3 c Sb2QQCPTNMBcTZTA]
c4a8b40e: [f16 3 c Q8I4wcZB]
1543e872: [f32 3 c ziuPwFP4VcB7nI9A]
1ef9e87e: no kernel
e85c96b9: no kernel
f355cdb0: no kernel
c7a87ae1: no kernel
