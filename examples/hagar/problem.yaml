name: Hagar's Raid
uuid: 6c1f0b7e-52d4-4a39-9b0e-3f7a8d21c5e4
source: equiproof, after a problem by misof in TopCoder SRM 817
rights_owner: The equiproof authors
license: permission
validation: custom
validator_flags: float_tolerance 1e-9
