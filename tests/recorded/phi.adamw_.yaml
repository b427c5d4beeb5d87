# Recorded from Paddle 3.3 by scripts/record.
818be47a: [f16 2x3 any hULhwI5EPcCsuPXB, f16 2x3 any JTivPhjCbz4swQe9, f16 2x3 any c0ANQ+NBlEKoPCdB, f16 2x3 any qjp9PlFBiEGUP50+, f16 1 any Zjk=, f16 1 any /jc=]
c08ae41a: [bf16 2x3 any SMB3PxPAkMAWv4C/, bf16 2x3 any z79kPwe/GEA1wAq/, bf16 2x3 any 3z9lP3NAJ0ALQC1A, bf16 2x3 any JUCqP1pABj8QP9E/, bf16 1 any LT8=, bf16 1 any AD8=]
6057c96a: [f32 2x3 any 2kgOwO1KJMACI1XAXvgPv0vUUj2xLds/, f32 2x3 any QstJwLKAL0DUv6e/ls8fwPOCK8CSiZq/, f32 2x3 any 4JYoQJm+bUBmpgFAoRkYQH/sP0D1+xtA, f32 2x3 any BFnRPzDUaz8SluA/9imcP0+0K0A94/E/, f32 1 any zcwsPw==, f32 1 any d77/Pg==]
7bd451f4: [f64 2x3 any Lgtrhjav4D90eVg28+gKQOYxFVxK7vQ/nKVRp8JoA0CWOUN0qhv0P7TBsAdygw/A, f64 2x3 any FteCC6dL7z9bGl0o1q8JwBToe4Ssyf2/aq8NvNIj7L8mu8h0iZH+v2Ix/BzgPaA/, f64 2x3 any J7dXAAAe7T8f/XoWHB4NQPLOTxkd7vw/vULUAkHj8T+4Q59JbHgAQM2QCHjj4gxA, f64 2x3 any MuJNQlB85T8FoM3d46EOQCcENFdWPAZANR9Q6cza+T+SWBUB6R7nP/eFsG6O9AlA, f64 1 any mpmZmZmZ5T8=, f64 1 any K4cW2c733z8=]
a207f257: [f32 2x3 any 2NxZwPqmE8AhTEo+AKKPwGDsLsDGWvU/, f32 2x3 any l3imP8t2BD+emtg/5qwoQFC8DEDJAy4/, f32 2x3 any 33VOQOULVUCPYCFAf0JPQOFCCEDyQD1A, f32 2x3 any oUMrQIMRcT+rwwJAa2YTQMT00j8NQGBA, f32 1 any zcwsPw==, f32 1 any d77/Pg==]
d102ebf9: [f16 2x3 any /z7aRgND5bQeu6sw, f16 2x3 any BUWJyXPGfkZWwHxF, f16 2x3 any pTqRPZw+yEJpQ0lB, f16 2x3 any yEDaQ7hCOUIWPNpB, f16 1 any AD4=, f16 1 any /jc=]
7177c115: [f32 2x3 any IhvRPxCbF0BeXKy/S4omwLGyPkDqiE1A, f32 2x3 any FDRBQD0gvUAmrG7AnPvfPowtZUDk+Qm/, f32 2x3 any 7nVZQJOGEkDrcwtAZQI9QEz8ekDSWDNA, f32 2x3 any 3yx/QO1+CkCa8P4/8HyRP4OkLEDD50lA, f32 1 any AADAPw==, f32 1 any d77/Pg==]
ed4fbb98: [f16 2x3 any GsOjwYhEHsO+wFu9, f16 2x3 any dD2IQma/ALlQvtpC, f16 2x3 any GUCQQDk4AD/RPUE+, f16 2x3 any fUKZQK9C2DxbPghD, f16 1 any ADY=, f16 1 any /jc=]
c43f6edb: [f32 2x3 any GBMRQNRlbsA0Rsm/mM6Mvi4FJb/Ix2/A, f32 2x3 any wLDsvvUSvr7qAQBAx1YxwLOpar+wVyO9, f32 2x3 any zso0QG4iSUCSm4o/ZquJP35SRUDPlEhA, f32 2x3 any RRmOPxbGX0DRQ8g/eHCAP7LYVkDpzlVA, f32 1 any AADAPg==, f32 1 any d77/Pg==]
6438c856: [f16 2x3 any pEGUuHtC0zwYPCzE, f16 2x3 any nsqkwWbJU0rkuolG, f16 2x3 any X0EPPa48VEHvQEQ+, f16 2x3 any 2zm+Psg/pkHJPKhB, f16 1 any gMA=, f16 1 any /jc=]
cd24132f: [f32 2x3 any Hi91wHnSuj+s/hFA1LWNP/igrT/gYLHA, f32 2x3 any xJ+hvtaELME+N2LACwfswIeewkDzt3hB, f32 2x3 any cLMYQHl2uT/5UNg/nSZ6QCOnIkCayX9A, f32 2x3 any THI9QDrGD0BsCydAwPBgQJJHIkBKkAFA, f32 1 any AAAQwA==, f32 1 any d77/Pg==]
904a792c: [f16 2x3 any Ij5XQl2wL0Rku4C/, f16 2x3 any 4EInPYfDkL0NOmG/, f16 2x3 any 80OTQxVCdEOyQTNB, f16 2x3 any aEDTPeo8ykJtQr45, f16 1 any ADo=, f16 1 any /jc=]
7fb619d3: [f32 2x3 any D6iNv5JvH8Cembe/PXgBQCrQRj/ciQA/, f32 2x3 any O244QM7ANz4NPne917UFwNV0X8AFtUtA, f32 2x3 any hZQGQOqwAUD/vhU/Oq+1P8rxfz8qlDBA, f32 2x3 any qzAdQB04YEDScvQ/OEtGQFw/nD8sImlA, f32 1 any AABAPw==, f32 1 any d77/Pg==]
b4b07481: no kernel
14c55e6d: no kernel
6bdbc936: [f16 2x3 any QbiKvk68HMFDwV69, f16 2x3 any Jr/iP8nCo74LN7s+, f16 2x3 any DD+IRupFNUfVP2dI, f16 2x3 any 6ECSQ4w+ikCcP4lB, f16 1 any Zjk=, f16 1 any ADQ=]
42ab1c75: [f32 2x3 any TV5zwJHqBUAhKXi/PUttQC2kW7/C9bO/, f32 2x3 any 5UMxQFDZIL9fZu8/5i4fP8PGGsDm6p+/, f32 2x3 any tKL4QPa1k0ConxBBDZ6+QC/wfkDnpvVA, f32 2x3 any 9M4PP4PQckCLvxVA1XD3P8n5HEC+q6s/, f32 1 any zcwsPw==, f32 1 any AACAPg==]
2398b286: no kernel
8a8469ff: no kernel
a1a263b1: [f16 2x3 any eyrdwKhCccDjPgw9, f16 2x3 any v76ZuQ244sGuwIXD, f16 2x3 any o0CqQUtDN0F6OAY9, f16 2x3 any qkB3QQdB8kLgODxA, f16 1 any Zjk=, f16 1 any ADg=]
4e5e034e: [f32 2x3 any HA81wFUMK0DRqUrAhj7uv97WgMC/KQlA, f32 2x3 any 2V0QwGv38b9e5wjAz6tYwISRTEDaBZK/, f32 2x3 any 6OpoQO8OLUCzwps/U0syQGw58z91Gg1A, f32 2x3 any o1JxQGR7CEDbcJk/vxUNQBNbFED90hZA, f32 1 any zcwsPw==, f32 1 any AAAAPw==]
0fd50cf3: [f16 2x3 any yDqIPpw3tTYlviHC, f16 2x3 any m7wbPYxACUNRvoZB, f16 2x3 any ODvRPg1DO0J5PFdD, f16 2x3 any H0L+Pp5DjjyEQNBA, f16 1 any Zjk=, f16 1 any /jc=]
26a5d9b0: [f32 2x3 any J3piQCiXUEDaCdc/VGBTQFtX6D+Z1ERA, f32 2x3 any 1tTnvRLlsj/pA3rAUuP0PoQ3ZT9P1cm/, f32 2x3 any hV0JQPt1J0A0511AYH/NP7l7LUDwi9I/, f32 2x3 any 8n6+PwEhVT8h5nNA6dcFQOdPAkCv6H4/, f32 1 any zcwsPw==, f32 1 any d77/Pg==]
2d4386ac: [f16 2x3 any GLi8PA2+40JlK+s5, f16 2x3 any cLxuQXTCKkAoOdG5, f16 2x3 any b0A2PgA/h0ABQPU4, f16 2x3 any zkDwOutBbD0EQEtA, f16 1 any Zjk=, f16 1 any /jc=]
00ae9541: [f32 2x3 any aSoIwLQLLMBmNU3ASZjSv0AEjT9TJz5A, f32 2x3 any Y7jbvkv/3z/9kyLAGrYBwFG7Dj97qjzA, f32 2x3 any 52kZP8vcXUCAM1NA4EyWP3CuEUD7iFpA, f32 2x3 any fBe+Pw8Qwj8JG9o/JiQMQFmuFkDmM60/, f32 1 any zcwsPw==, f32 1 any d77/Pg==]
d2695129: no kernel
3d9531d6: no kernel
b13e81a4: [f16 2x3 any i0LqtItAEEMHuCrE, f16 2x3 any qSpXw+W82a+yO2RB, f16 2x3 any 2kFsQ8JCUUBNQSE8, f16 2x3 any YkEJQKtBUz/3QzxC, f16 1 any Zjk=, f16 1 any /jc=]
6fa8f272: [f32 2x3 any 2slYQMADIkAeBHRApQhMQLmYNT8R6mg/, f32 2x3 any t04yQEEElj4VrGg/D4WTv1GwoL/a91PA, f32 2x3 any hzLRP6ePbUAc/FVAxGMHQDQ8xz+MtT5A, f32 2x3 any 8hdvP7tUAkAp/j5AK/z1P5Yy+z//XW9A, f32 1 any zcwsPw==, f32 1 any d77/Pg==]
ef27842f: [f16 2x3 any YULNPVzCNr7oPhjE, f16 2x3 any 3LyOsga8oLb2NXVC, f16 2x3 any t0EzPT9BK0NyQupC, f16 2x3 any tELqPIw/bkAoQRU+, f16 1 any Zjk=, f16 1 any /jc=]
31b1f7f9: [f32 2x3 any SWgoQIFinz+CJtK/5Gu2PqEOjL/q1lC/, f32 2x3 any aIbEPwp3C0DJ/Ls/ZzYdv/BRBcAuAZG+, f32 2x3 any kgpiQHXNAkDIElE/7SyMP3vlAEB2iU5A, f32 2x3 any ucF1QPyHOkDDgwtA2qR0P097JUDlpXRA, f32 1 any zcwsPw==, f32 1 any d77/Pg==]
f25c077b: [f16 2x3 any cr1ewfZAfT3SQb67, f16 2x3 any XjQGux7A5cHUQnTB, f16 2x3 any 7ENbQ4NBkEIUPco+, f16 2x3 any +z3SQx5DWUBePAdC, f16 1 any Zjk=, f16 1 any /jc=]
db2cd238: [f32 2x3 any /zKEwFSyTUCRMte9F5DIv8e4vj/2OA3A, f32 2x3 any WNhWP4kbKkDWJcw+tp1hQAjbg79X0k/A, f32 2x3 any 4jsfQCuaCUD8nDpAlTpXQFffN0A7/YE/, f32 2x3 any Gqa8Pw7wVECzanxA17JxQAiQW0AAtwlA, f32 1 any zcwsPw==, f32 1 any d77/Pg==]
08dae8e5: [f16 2x3 any VbjAt2S8cbQExM09, f16 2x3 any JcPKO+89HDX9MpnA, f16 2x3 any Z0HEQftDD0AAOYlB, f16 2x3 any mUNbOUJBWDprO7NA, f16 1 any Zjk=, f16 1 any /jc=]
9ca0bdfd: [f32 2x3 any GoiiPtxeY0Bw6I8+Om06QB6BckBHLNu/, f32 2x3 any sn2Hv448VsCgHkq+JTe9v4whI79KcWNA, f32 2x3 any 2hEuQBE7CkBwmQxArpFnP+jdZUCA+Zk/, f32 2x3 any 61UYP0JMHECYcR5Aaj4NQHSw5z+PJhRA, f32 1 any zcwsPw==, f32 1 any d77/Pg==]
5a122bf1: [f16 2x3 any gMOiNKFEEcOgPVm1, f16 2x3 any a0D7QLnCN7i8Qecw, f16 2x3 any SEKgO9NBd0PRPH09, f16 2x3 any ujjuPoZA2kM1PEg9, f16 1 any Zjk=, f16 1 any /jc=]
447cb778: [f32 2x3 any sYyDQCEGD73bh0HAAuEAQPGIoz9DHho/, f32 2x3 any p6tOwC9QJECy3Rm/gTsAwCNaE0ADhte/, f32 2x3 any v811QMiA2j91e0RAothBQMcSkj/0yNY/, f32 2x3 any tJH2P527aEBhP2hAYoeQP2j3NEBfy6c/, f32 1 any zcwsPw==, f32 1 any d77/Pg==]
ff7c4b0a: raises
1f74ca41: [f32 2x3 any hieqP9wsckDECGdA3gw3wHTtJMCqco49, f32 2x3 any PIs9QPC28b9UGTXAf5Cnv6u+H0Brglm+, f32 2x3 any dx14QJQNB0D/Grs/xi8LQLTkR0DfmDNA, f32 2x3 any L9N9QGsgIEC577o/tCt9P/qNgD/saTZA, f32 1 any zcwsPw==, f32 1 any d77/Pg==]
2bc905d4: [f16 2x3 any +TsTPpk8PUF3QGlC, f16 2x3 any R7u0P9gxSUKWwCS1, f16 2x3 any 7UGkQEE63kE4PDE5, f16 2x3 any jEBOQJA6dEAXQMNB, f16 1 any ADo=, f16 1 any ADg=]
eff8c32f: [f32 2x3 any O/ogQCIrBcDpgwm/uIdNwHWAgUCrp4O+, f32 2x3 any qeFAQOgBUz6O9cq8zFwLwIyKNMBTgqW/, f32 2x3 any yUiDP9jtIECGO+8/iCpnQGKNTUA2oxxA, f32 2x3 any gD8eQAudMECKUi0/NEMcP8fxjT/91jBA, f32 1 any AABAPw==, f32 1 any AAAAPw==]
2801e30c: [f16 2x3 any XMApRFzCk73MQrSy, f16 2x3 any PDoJuQ25fjT7QR0+, f16 2x3 any j0MiPJ5CIENwQ3s7, f16 2x3 any j0N+Pp5CIENwQ+Y+, f16 1 any Zjk=, f16 1 any /jc=]
f69790da: [f32 2x3 any 57PBPkSTKkBMVp5AEEg+P1jQFb+zMk4+, f32 2x3 any /4kLvvCbqD5nDzDAOXshwHsbEkBg2k1A, f32 2x3 any ItAeQLkfCUAHu4A/AXK4P8YNoT9XoypA, f32 2x3 any ItAeQLkfCUAHu4A/AXK4P+WmPkBQrkFA, f32 1 any zcwsPw==, f32 1 any d77/Pg==]
9e487337: [f16 2x3 any AAAAAIM+OrlMNf//, f16 2x3 any AAAAgABAALwAOAB8, f16 2x3 any Tz9bQzZDKTxhPAB8, f16 2x3 any pkG/QdJA9D3sPRw8, f16 1 any Zjk=, f16 1 any /jc=]
cbfecb09: [f32 2x3 any AAAAAAAAAABb2r0/caw0vzp0wT7/////, f32 2x3 any AAAAAAAAAIAAAABAAACAvwAAAD8AAIB/, f32 2x3 any YYq/P8haJ0Chpu8/L824PzoFBkAAAIB/, f32 2x3 any vBQEQIHwhD97g7c/39VMQLQCGUDbT1c/, f32 1 any zcwsPw==, f32 1 any d77/Pg==]
20ff6c71: [f16 2051 any Hr18PdI8PcRSQKw/dUENPSg4obsJQ2ZC, f32 2051 any PbSMv0eUab+nYKM+wckcQAV2Zr6iqjrA++kRQPLRTcBfeuA/tyHIv4YipL9aoRpA, f32 2051 any 2NHrP95K5j9onT8/kFoaPyCEG0DaBz1AVihQQIYUHkDPAz9AYYfJPy66Q0AQfGBA, f32 2051 any 12MMQKrdY0DJbMc/gecdP+P3JUDNlPA/VEkdQN1DBD/iX4c/++c2QJdJxD/8AnBA, f32 1 any zcwsPw==, f32 1 any d77/Pg==, f32 2051 any w8mjv3d/rz9dR5o/SKGHwONLCkBbgPU/H6cuQD2joT8ZAwU/sCB0v/wcYUBJx0xA]
5a485f11: [f32 2051 any Q939v73kKMD0z1nAMmg2v3nxRMDz+S7AEaKLv4TnsL9NMxRAB3WvP5hsMUBRClU/, f32 2051 any LcaNPlRSMUC0Iy/ADOEKQC2jV7/R7ypAs22uP8AsFsAzpm0+BhNBwAiet7+3JTNA, f32 2051 any SeeOP659b0BFDVVAIlJPPwx73j+C7m1AoQpYQCudaz/jB8U/N58ZQKUIXEAC2ypA, f32 2051 any hrN8QGJpQ0A6fhs/E5f2P72lOUDTMW8/xKxeQPPJC0D2MB1At6d5QOjmXkDTUyA/, f32 1 any zcwsPw==, f32 1 any d77/Pg==, f32 2051 any jf48QLrbHcCKEFpAJK7sv+wGTECz9eI/ChRUQACTEED+rnVAS+fdP1krVUBMpWpA]
7d8c5e7a: [f16 2x3 any FD/PPR3CMMMyvE0z, f16 2x3 any f0D/P4a+G0I8vnGr, f16 2x3 any 3DpZPQFCXUCSP89C, f16 2x3 any /j2UOhBAGkEsP047, f16 1 any ADo=, f16 1 any ADg=]
a97d3a67: [f32 2x3 any O035v4aDacA2rgfAqApkP5r1Cr/4pCTA, f32 2x3 any rTpyvwqzsD8GB/0/Pq3Cv1sMP0CQsXjA, f32 2x3 any JBtDQAYoXEBD6uY/QH7vP3bMGz/Uz0o/, f32 2x3 any Yo5EQAKu/z/MNIc/bGodQKv5Pz/m+3JA, f32 1 any AABAPw==, f32 1 any AAAAPw==]
9e666698: [f16 2x3 any 5sJyQbO3+MB1QdnC, f16 2x3 any IzitQLu6+Tz8wVvB, f16 2x3 any NEAWQTBDRj49QZFC, f16 2x3 any 6UFHQWk8tkP6Q6pB, f16 1 any Zjk=, f16 1 any /jc=]
fdb4fb25: [f32 2x3 any 3qU6P/GPCT92jrU/EmaKQECZRr9mmTzA, f32 2x3 any VPG2P3RsTT+ePAO/uF1CwGg3xb7NwjFA, f32 2x3 any TYNyQBvo5z8YRkc/MF54QHhLNEACqUpA, f32 2x3 any MXVmQJb+eECZmWE/jTxRQF2Yzj/sjMc/, f32 1 any zcwsPw==, f32 1 any d77/Pg==]
8cf88036: [f16 2x3 any hby+wJs6McHuQZFC, f16 2x3 any o72aLiG91ME2QjbA, f16 2x3 any 2T5EQVFAsDtvPLND, f16 2x3 any 30KTQoo+pz8VQYVB, f16 1 any Zjk=, f16 1 any /jc=]
c6ac7f55: [f32 2x3 any iMahPnNw578OMSPAbYEdQLbavT+auVPA, f32 2x3 any VErCv+Su675j+GFAJydjwLFX7z8sPhhA, f32 2x3 any Sw0cQKAg+T/5OhBAGehpQL5oA0D5gXVA, f32 2x3 any oWKZP9wWKUDcENA/59g7QNKdmT/zH2pA, f32 1 any zcwsPw==, f32 1 any d77/Pg==]
d0e7486e: raises
313b657e: raises
1ee8db16: raises
4c2f674c: raises
