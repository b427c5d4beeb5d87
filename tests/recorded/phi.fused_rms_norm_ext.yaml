# Recorded from a stand-in by scripts/record.
990373d5: raises
b759cdfe: raises
19e408f4: raises
089ce124: raises
451cdbf0: raises
8187f221: raises
ebc17828: [f16 3x2x40 any mz1rt9uvlkONrIrC50NEPTArDDXdwO+8, f32 6 any 2a38PsPHyD5GXd0+Y/LJPmPQ3D7oXtE+]
99596af7: [bf16 3x2x40 any T8BfwIW/Qr+oPzY+Vj1IPyk/wj4TQBlA, f32 6 any zTjNPtXs0z5aeQo/j2fiPpjY0j6qY9w+]
a64142fc: [f32 3x2x40 any Ljpkv9L9fT/wy2jAe9aDP+K0ML8qwzA9DMstwN78VcAPQeQ/FGYGvhumz77FmYg/, f32 6 any 27HKPppQ2j78YOA+bTPePgoixT4+oN4+]
62da6b2d: [f64 3x2x40 any 4Sl9NWSeDMBKqNjJi5cJQIX8dqPgMAdAvVD5Wdx8AkAab+jZ87Lxv75YeV2B7v8/y4jwChTI2r/UKUMWy5r2P08eimmUuxPArbbUuaRCE8CacxPhB14HwPFnnJ+W/gNA, f64 6 any xkkWIX3T2j8VWe8fwt7aP294DK+3Y98/5A5gwerC2z87aa08PdPgP9udoTVitdo/]
cb358591: [f32 3x2x40 any vsMyvvZBLkADRxs+ju5Fvw0COkCsTFG/n1X6PkjaNL8BHiE+SMSoP4EyUz3FTZM/, f32 6 any ZtHfPlP4yj7bcPk+8crcPp/x0z4+6fA+]
e10bfbe6: [f16 3x2x40 any 6kLcu6mvsrPpQeJAFcEPtd7CbK4cxU6+, f32 6 any KhTMPgAYzz4GUtI+WIDPPsUF1j6R0fI+]
62eb78ca: [f32 3x2x40 any 0nuiwPFkMUC6d4ZATPeGQFDHqsCfaDFArR6zvjyPt71TJxRA91pAvxtURD/qoKA/, f32 6 any +LfEPj1VxT6GctM+SZvkPqGv1T5YG+M+]
f2552fe1: [f16 3x2x40 any ////////////////////////////////, f32 6 any ////////////////////////////////]
f7cd6758: [f32 3x2x40 any ////////////////////////////////////////////////////////////////, f32 6 any ////////////////////////////////]
fcc80a23: [f32 7 any L2xVP5YaAb+bMIpAEcFkP+bgSr8awS3Auqo4vw==, f32 1 any D6PrPg==]
7f28890f: [f32 7 any VwuJPQj3sr27f2NAg/nBP0TkRT8MrcU/waYRQA==, f32 1 any UIQXPw==]
