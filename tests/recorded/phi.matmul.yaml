# Recorded from Paddle 3.3 by scripts/record.
16831d45: no kernel
4603c786: no kernel
28e70621: no kernel
db0478c1: no kernel
c76b430d: [i32 2x4x4 any crc=d5ae2bea]
631c870d: [i64 2x4x4 any crc=f22a1fd1]
dbe840b2: [f16 2x4x4 any 68zfxe5I7EgSx0lGgr4Ewi5FYsJwQkhJBM2+wgpFFsJsS25Jtb+PTJ5JDMhZvmbGzUaFSTHF2j65yGhK2UFxTA==]
ac40cd85: [bf16 2x4x4 any WMCvPztBEkE2Qc4/r8DCwNVAgsFKQTJB20DDQSA+zcCFQZVBnMFVwYTBCMErv55ACMAiwS3AsD+PwAHClEBQQQ==]
c7877b7e: [f32 2x4x4 any M+AdQQuos8A2QmjAeNC+Qdykp8A+8URBMz6ev4jw/UG4C9jA5x1cQPPp40DZHLHAQr+GwXGXU0As6o5Bbs96wNFuKkEMnBvBxfY8PuOWtUDmQQPB5rMlwKSATkGO0ThBL64IwBASN8BaWL1ARiw0wVNGXcEQhDlBuDsRQZ9jxEE=]
63f0bf7e: [f64 2x4x4 any 0v1oSQYjHcDxUOxapqEVQDMnCfRp4SfAWftlfdrYIUCm+ubyPFsZQOSByX6KeixAqNRAmACA5r+H5CwcsdIvQBn6tfnMSBbAP0CGMWsA87+1bM+0K1gVQAKlKGeNB/u/NAosx2OfKcANh9Ztp6s1wCtpdr5J3TfAyvtZxnNGM8DgtCeHCBscQBLBpArKTylAd2RsZtkzHkDOPoQBtLYoQOaVOTu6NfW/8sBgZx0DGcBG3TOpiZobwE88VRPO6hbAThJ53/oCHUAz2UohznA6QJeiWjVdqjRAMkx4rZ/dOUAI0WyXa08WwKLSNMuBbSnAL5kL4c18KMCg4XjPDLMnwA==]
3a003ca3: [f32 2x4x4 any iJPKQOuGdMD8t6dB4aABwbrZOUGWKCrB/NIeQUbBuz9GEDDAuu2JP0x8QMH386xAMEe4QfrZM0H4CuVB1vhZwXEnZcFVc+bAGox1wSrK6kBro3hAY2i2QWKQEcCHXsPAx28IwTkNncENafLAE1kTQVmkjEGIEH9BU39QQfQZDcE=]
9c045f52: [i32 2x4x4 any crc=87e9420e]
32d9fc8a: [f16 2x4x4 any csMeyrlFdkvCR91IUMM+xVRBPcNLyEbMBjyVyOk7u0mXTKvLFcwBw51BC7scxgbJTsrWRYNI70K7S4XHCMwPyg==]
7f59c65e: [f32 2x4x4 any 5IteP9x5IcHpLwXB6sknQR7BksHyAKnAdBBawLdERMCogivBJy68wd4pHsHJEZRBh/LBQDgRFcBsx1PB7yuuQJjiFkAagUtB72EavlOcN8HxQGTBsZopweJQrz/v5nhAvo4qQXhS8kBexTtAc44dwEHRisDWam9Bd4w3QXG6hcE=]
3a7354e6: [i32 2x4x4 any crc=2b08afd0]
94aef73e: [f16 2x4x4 any WkNEx+vBkEiZyGfML0jRyCtKTErpup9HZsV1yAZNS8zmuzTFOE1azVO8J0PsTBzNt8BZylw1vcpHxXLDosmVRg==]
d92ecdea: [f32 2x4x4 any 7OQbQfEgesDgsd9AfrNZQMqF5j5Y1x1BfpGSQWFS1EDQQGvA7UhAQMIHEcH+B8HA6dB7QV0KqD+HAT9AGNllQeUmlsA8jm1AoB7aQSrQH0GGu4lAEDLnQHmpxsAMXwnB+GC9QO7I3MBdKkTBZkY3P5DKuUC2NznB6AKUv4afJEE=]
0b9bf08d: [f16 2x4x4 any ALj//////////////////wC4//////////////////8AuP//////////////////ALj//////////////////w==]
703dfab3: [f32 2x4x4 any AAAAv/////////////////////////////////////8AAAC//////////////////////////////////////wAAAL//////////////////////////////////////AAAAv/////////////////////////////////////8=]
818fab3b: [i32 2x3x4 any crc=cfe8f814]
dcbbce4e: [f16 2x3x4 any CcH2vfRIBUNVRhPPAsSmSANGlkeeSBPJPcd8vkvCiqz6N6XLHESHQVdI+MmUSBzG]
0d509232: [f32 2x3x4 any JInJQewllcDR+2VBUDjKQPglor0U7Y/B6XrVvzlvREEFYgJAOV5NQQ+WkEDZ+vxABluJQasCNMGYa43B4PKVwWaCFEGQiiJB3ygVwfzJ+cCWPIHBH0+xQIBF4cDsc0C/]
4399afbe: [i32 5x6x2x2 any crc=6b6872f1]
0575370f: [f16 5x6x2x2 any 7sXBSVHE8kgFy2ipQUAmtDjBkcCrSNS+]
c3d7dd16: [f32 5x6x2x2 any N58IQExsDkG4HYjAHogdQdA5AMFMvhNAwphoQJEbMr5dDqQ/jPYLwXenO8F8jCVB]
4b87191e: [i32 2x4 any crc=c90bcfa2]
817f31eb: [f16 2x4 any C0TzSU3HkcR7Q4fFqcl2wg==]
13909a0c: [f32 2x4 any pgU5wX1rFMDJ+oa/Dt5QwWn5nkAsfrlBs+zLwaUj3MA=]
7dffd31b: [i32 3 any crc=5df8c8b8]
f22eeb26: [f16 3 any 7E7Yy3PB]
79ccf43c: [f32 3 any Nc8MQL4fxEBZaR7B]
e5f04d4e: [i32 - any crc=3a4bd710]
decc4fcd: [f16 - any Ysc=]
07ab2251: [f32 - any lYUwwA==]
7861a75c: [i32 3x2 any crc=a3c1ca20]
0846df22: [f16 3x2 any AAAAAAAAAAAAAAAA]
27e97be3: [f32 3x2 any AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA]
659a167d: raises
37b85d5d: raises
868f1db4: raises
b9ea50eb: raises
5a3720a7: raises
6931cbb0: raises
da6e48d7: raises
350c9586: raises
36563bd7: raises
