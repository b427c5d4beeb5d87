# Recorded from a stand-in by scripts/record.
5e3ba30c: raises
927d9676: raises
fea15337: raises
f3ff2c80: raises
3c958031: raises
45479863: raises
e274af2c: [f16 2x9x4x5 any AAApxQAAnsAAAM1DAAB7vxRBKEFUxAAA]
b7e13863: [bf16 2x9x4x5 any AABaQAAAgMAAAF+/AACLwB4/KUCTwAAA]
2d1e039d: [f32 2x9x4x5 any AAAAAIWJV8AAAAAA3OWLPwAAAAAVUhS/AAAAAGDK9D7tuAVAzlAsPzi+nj8AAAAA]
54cc1bcf: [f64 2x9x4x5 any AAAAAAAAAABzHnW6oHIHQAAAAAAAAAAA9ZsUy/Cw/D8AAAAAAAAAAGt2KJ29ZNa/AAAAAAAAAAD16EDZbMK3v1NC+R21hALAOBd5Le0CAcCx/4aLzoEHQAAAAAAAAAAA]
70387214: [f32 2x9x4x5 any AAAAANPj/j4AAAAA2M3lwAAAAADmasA/AAAAAMH38cDW952/5ujkv/9at0AAAAAA]
bc46f2e1: [f16 2x9x4x5 any AAD/////AHz///////8AAAB8APz/////]
5cadba6e: [f32 2x9x4x5 any AAAAAP//////////AACAf////////////////wAAAAAAAIB/AACA////////////]
7c8a2f32: [f16 1x9x3x2 any /rfFuHKqYbgJPfY9xqfSqhk6W7SHPbg6KzVfOks5JjTutRmyn7kkvaq86LtpPEVCVDwDtmavhLpvNjO4jbsft9+487NxpluzELcOuT6u3LkAvPXAgzsEPNw0AzerOLo6ljItPcU3r6xsMRGw]
b3e08383: [f32 1x9x3x2 any xafvPHjoAD9KLqo93YlsPzBEUL47Li4/+PGGvwgk1T5cUfG/NsqKPgY5cb9qKEm/+P4WPVYIJr/Mvii/N4davx9Ijj+qUYO+mLvjPchtfz875CC/aaYUv7SNpD8nQrA/z96zv9DL4j65Y6O9GtGuP9lYX7/Zbui+N1TavuWVmz+sg4m/yaXCPqVDSr5ZysM+ovKiPOjrJD8G6Da+p/eAv900jL9/Qti/U4OXvoGorb6cCi6+c6SJP8Rhob6KJpM/FUqOPhoM7D+ikHC/sJHmvvvZx7/lJ3q7]
fdbc3770: raises
32d69bc1: raises
55834063: raises
9ae9ecd2: raises
