# Recorded from Paddle 3.3 by scripts/record.
3e50b1cf: no kernel
d71ddebd: no kernel
73e5e8c7: no kernel
87f00d4c: no kernel
d10fd592: no kernel
8b0e58e2: no kernel
1f9356dc: [f16 2x2x5x2x3 any 7EC2Q9RCGENtQ0xDEUIyQzFCsUKWQhNC, i32 2x2x5x2x3 any crc=ecc7ea6b]
23d8b3e6: [bf16 2x2x5x2x3 any XUBRQFFAWD9+QF1AZ0BHQGtAgEB/QABA, i32 2x2x5x2x3 any crc=83403cb5]
496c8e02: [f32 2x2x5x2x3 any BoJAQLEDc0CvWXxATARiQHC5b0DowWNAWGhmQG+JUEDx/k1Ahul4QFOcT0DdDWBA, i32 2x2x5x2x3 any crc=f37d2b7a]
136d0372: [f64 2x2x5x2x3 any UOCWcF0i9j8uipButogLQJq9cFY87glANvDlIFZJDEDcNF6G8xz+P3Ii0FBSlgNAQBSN38bgB0BKVCYlf5YPQKBvz5FaJw5AzorWFR+6D0AaqSbl3NcMQDIeJkdDawpA, i32 2x2x5x2x3 any crc=ffeba64b]
571cdd27: [f32 2x2x5x2x3 any RCUBQLg3fkAMJC9ASidGQOJLeUC/D2hAg+SJP1E3NUA2V35A09l9QJsvSUAVojZA, i32 2x2x5x2x3 any crc=f6b469d2]
9fa9e18e: [f16 2x2x1x1x1 any 00PKQ5hDvUM=, i32 2x2x1x1x1 any crc=06ea795b]
cb31c98b: [f32 2x2x1x1x1 any O+x6QCl8f0Af+3tAT0J4QA==, i32 2x2x1x1x1 any crc=e3e07704]
d7574349: [f16 2x2x2x3x3 any GULFQxVDxEE0Q6JCV0EOQ5pDGEGFPStC, i32 2x2x2x3x3 any crc=8528fbf1]
fa014881: [f32 2x2x2x3x3 any vjhGQDVpd0A33lFAuYd0QCGrFUAVvWNAFTp8QCyrcUDDIXhAJfNrQFXWZkDtjEpA, i32 2x2x2x3x3 any crc=3211e6c5]
36af2127: [f16 2x2x5x2x4 any g0NtQ6xDCDPXQ5RBJ0P1Qz07l0OeQp49, i32 2x2x5x2x4 any crc=2cdd3a45]
a33d3dae: [f32 2x2x5x2x4 any W6ccQHvEWkDnP0dA6r0bPi4qJ0DXfiBAjl9mQIy7eUAiKZg/9Rx2QG3gVEDrYSdA, i32 2x2x5x2x4 any crc=89004fc8]
9114060b: [f16 2x2x5x2x3 any ////////////////////////////////, i32 2x2x5x2x3 any crc=db73cc26]
1e8017d3: [f32 2x2x5x2x3 any ////////////////////////////////////////////////////////////////, i32 2x2x5x2x3 any crc=db73cc26]
c6ea721c: raises
dab2eec9: raises
