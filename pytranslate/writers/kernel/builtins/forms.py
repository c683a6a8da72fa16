"""The types that the instructions behind builtins take, which the Khronos grammar does not state.

A form has a term for the result, if there is one, and for each operand that is an id, other than a
scope or memory semantics. Operands beyond the last term are free.

    i f b      any integer, any float, a boolean       i32 f16 size   just that type
    I J  F G   an integer, a float; the same wherever the letter comes again
    N S T      likewise any number; any number or boolean; any type
    Image      a handle of that kind                   _              anything
    Fx4 Fx?    four lanes; one or more                 Fxn Fxv        as many at each `n`; `v` > 1
    *F *F@13   a pointer; one in address space 1 or 3  i32|i64        either
"""

# The instructions of OpenCL.std are in lower case.
_STANDARD = {
    "Fxn Fxn Fxn Fxn": """acos acosh acospi asin asinh asinpi atan atan2 atanh atanpi atan2pi cbrt
        ceil copysign cos cosh cospi erfc erf exp exp2 exp10 expm1 fabs fdim floor fma fmax fmin
        fmod hypot lgamma log log2 log10 log1p logb mad maxmag minmag nextafter pow powr remainder
        rint round rsqrt sin sinh sinpi sqrt tan tanh tanpi tgamma trunc half_cos half_divide
        half_exp half_exp2 half_exp10 half_log half_log2 half_log10 half_powr half_recip half_rsqrt
        half_sin half_sqrt half_tan native_cos native_divide native_exp native_exp2 native_exp10
        native_log native_log2 native_log10 native_powr native_recip native_rsqrt native_sin
        native_sqrt native_tan fclamp degrees fmax_common fmin_common mix radians step smoothstep
        sign""",
    "Ixn Ixn Ixn Ixn": """s_abs u_abs s_abs_diff u_abs_diff s_add_sat u_add_sat s_hadd u_hadd
        s_rhadd u_rhadd s_clamp u_clamp clz ctz s_mad_hi u_mad_hi s_mad_sat u_mad_sat s_max u_max
        s_min u_min s_mul_hi u_mul_hi rotate s_sub_sat u_sub_sat popcount""",
    "i32xn i32xn i32xn i32xn": "s_mad24 u_mad24 s_mul24 u_mul24",
    "Ixn Jxn Jxn": "s_upsample u_upsample",
    "Fxn Fxn *Fxn@0134": "fract modf sincos",
    "Fxn Fxn *i32xn@0134": "frexp lgamma_r",
    "Fxn Fxn Fxn *i32xn@0134": "remquo",
    "i32xn Fxn": "ilogb",
    "Fxn Fxn i32xn": "ldexp pown rootn",
    "Fxn Ixn": "nan",
    "Fx3 Fx3 Fx3, Fx4 Fx4 Fx4": "cross",
    "F Fxn Fxn": "distance length fast_distance fast_length",
    "Fxn Fxn": "normalize fast_normalize",
    "Nxn Nxn Nxn Nxn": "bitselect",
    "Nxn Nxn Nxn Ixn": "select",
    "Nxv Nxw Ixv": "shuffle",
    "Nxv Nxw Nxw Ixv": "shuffle2",
    "Nxv size *N@01234": "vloadn",
    "void Nxv size *N@0134": "vstoren",
    "f32 size *f16@01234": "vload_half",
    "f32xv size *f16@01234": "vload_halfn vloada_halfn",
    "void f32|f64 size *f16@0134": "vstore_half vstore_half_r",
    "void f32xv|f64xv size *f16@0134": "vstore_halfn vstore_halfn_r vstorea_halfn vstorea_halfn_r",
    "void *_@1 size": "prefetch",
}
_NUMBERS = {
    "Ixn Ixn Ixn Ixn Ixn": """SNegate IAdd ISub IMul UDiv SDiv UMod SRem SMod BitwiseOr BitwiseXor
        BitwiseAnd Not BitReverse""",
    "Ixn Ixn Ixn Ixn i32": "BitwiseFunctionINTEL",
    "Fxn Fxn Fxn Fxn": "FNegate FAdd FSub FMul FDiv FRem FMod FmaKHR ArithmeticFenceEXT",
    "Ixn Ixn Jxn": "ShiftRightLogical ShiftRightArithmetic ShiftLeftLogical",
    "Ixn Ixn Ixn i i": "BitFieldInsert",
    "Ixn Ixn i i": "BitFieldSExtract BitFieldUExtract",
    "Ixn Jxn": "BitCount UConvert SConvert SatConvertSToU SatConvertUToS",
    "Ixn Fxn": "ConvertFToU ConvertFToS",
    "Fxn Ixn": "ConvertSToF ConvertUToF",
    "Fxn Gxn": "FConvert",
    "i16xn f32xn": "ConvertFToBF16INTEL",
    "f32xn i16xn": "ConvertBF16ToFINTEL",
    "f32xn f32xn": "RoundFToTF32INTEL",
    "Fxv Fxv F": "VectorTimesScalar",
    "Nxv Nxv N": "MatrixTimesScalar",
    "F Fxv Fxv": "Dot",
    "I i32 i32 I, I Jxv Jxv I": "SDot UDot SUDot SDotAccSat UDotAccSat SUDotAccSat",
    "_ Ixn Ixn": "IAddCarry ISubBorrow UMulExtended SMulExtended",
    "b bxv": "Any All",
    "bxn Fxn Fxn": """IsNan IsInf IsFinite IsNormal SignBitSet Ordered Unordered FOrdEqual
        FUnordEqual FOrdNotEqual FUnordNotEqual FOrdLessThan FUnordLessThan FOrdGreaterThan
        FUnordGreaterThan FOrdLessThanEqual FUnordLessThanEqual FOrdGreaterThanEqual
        FUnordGreaterThanEqual""",
    "bxn Ixn Ixn": """IEqual INotEqual UGreaterThan SGreaterThan UGreaterThanEqual SGreaterThanEqual
        ULessThan SLessThan ULessThanEqual SLessThanEqual""",
    "bxn bxn bxn": "LogicalEqual LogicalNotEqual LogicalOr LogicalAnd LogicalNot",
    "Sxn bxn|b Sxn Sxn, T b T T": "Select",
    "S Sxv i": "VectorExtractDynamic",
    "Sxv Sxv S i": "VectorInsertDynamic",
    "Sxv Sxw Sxu": "VectorShuffle",
    "T _ T": "CompositeInsert",
    "T T": "CopyObject FreezeKHR FPGARegALTERA",
    "Ixn Ixn Ixn, bxn bxn bxn": "ExpectKHR",
    "b": "AssumeTrueKHR",
}
_MEMORY = {
    "T *T": "Load",
    "*T@01348 T": "Store",
    "*T@01348 *T": "CopyMemory",
    "*_@01348 *_ i": "CopyMemorySized",
    "*_ *_ i i i i i": "AccessChain InBoundsAccessChain PtrAccessChain InBoundsPtrAccessChain",
    "*_@0": "LifetimeStart LifetimeStop RestoreMemoryINTEL",
    "i *_": "ConvertPtrToU",
    "*_ i": "ConvertUToPtr",
    "*T@4 *T@013": "PtrCastToGeneric",
    "*T@013 *T@4": "GenericCastToPtr GenericCastToPtrExplicit",
    "i32 *_@4": "GenericPtrMemSemantics",
    "b T T": "PtrEqual PtrNotEqual",
    "i T T": "PtrDiff",
    "i _": "SizeOf",
    "N *N@0134 N": "AtomicLoad AtomicExchange",
    "*N@0134 N": "AtomicStore",
    "I *I@0134 I I": """AtomicCompareExchange AtomicIIncrement AtomicIDecrement AtomicIAdd
        AtomicISub AtomicSMin AtomicUMin AtomicSMax AtomicUMax AtomicAnd AtomicOr AtomicXor""",
    "F *F@0134 F": "AtomicFAddEXT AtomicFMinEXT AtomicFMaxEXT",
    "b *i32@0134": "AtomicFlagTestAndSet",
    "*i32@0134": "AtomicFlagClear",
    "NamedBarrier i32": "NamedBarrierInitialize MemoryNamedBarrier",
    "i32": "CooperativeMatrixLengthKHR",
    "i64|i32x2": "ReadClockKHR",
    "Nx? *_ b Nx?": "PredicatedLoadINTEL",
    "*_ Nx? b": "PredicatedStoreINTEL",
    "CooperativeMatrixKHR *Nx? i32 i": "CooperativeMatrixLoadKHR",
    "*Nx? CooperativeMatrixKHR i32 i": "CooperativeMatrixStoreKHR",
    " ".join(["CooperativeMatrixKHR"] * 4): "CooperativeMatrixMulAddKHR",
}
_GROUPS = {
    "Event *Nxn@3 *Nxn@1 size size Event, Event *Nxn@1 *Nxn@3 size size Event": "GroupAsyncCopy",
    "i32 *Event": "GroupWaitEvents",
    "b b": "GroupAll GroupAny GroupNonUniformAll GroupNonUniformAny GroupNonUniformElect",
    "Sxn Sxn i|ix2|ix3": "GroupBroadcast",
    "Ixn Ixn i": """GroupIAdd GroupUMin GroupSMin GroupUMax GroupSMax GroupIMulKHR
        GroupBitwiseAndKHR GroupBitwiseOrKHR GroupBitwiseXorKHR GroupNonUniformIAdd
        GroupNonUniformIMul GroupNonUniformSMin GroupNonUniformUMin GroupNonUniformSMax
        GroupNonUniformUMax GroupNonUniformBitwiseAnd GroupNonUniformBitwiseOr
        GroupNonUniformBitwiseXor""",
    "Fxn Fxn i": """GroupFAdd GroupFMin GroupFMax GroupFMulKHR GroupNonUniformFAdd
        GroupNonUniformFMul GroupNonUniformFMin GroupNonUniformFMax""",
    "bxn bxn i": """GroupLogicalAndKHR GroupLogicalOrKHR GroupLogicalXorKHR
        GroupNonUniformLogicalAnd GroupNonUniformLogicalOr GroupNonUniformLogicalXor""",
    "b Sx?": "GroupNonUniformAllEqual",
    "Sxn Sxn i i": """GroupNonUniformBroadcast GroupNonUniformBroadcastFirst GroupNonUniformShuffle
        GroupNonUniformShuffleXor GroupNonUniformShuffleUp GroupNonUniformShuffleDown
        GroupNonUniformQuadBroadcast GroupNonUniformQuadSwap GroupNonUniformRotateKHR
        SubgroupShuffleINTEL SubgroupShuffleXorINTEL""",
    "Sxn Sxn Sxn i": "SubgroupShuffleDownINTEL SubgroupShuffleUpINTEL",
    "Nx? *_": "SubgroupBlockReadINTEL",
    "*_ Nx?": "SubgroupBlockWriteINTEL",
    "i32x4 b": "GroupNonUniformBallot",
    "b i32x4 i": "GroupNonUniformInverseBallot GroupNonUniformBallotBitExtract",
    "i i32x4": """GroupNonUniformBallotBitCount GroupNonUniformBallotFindLSB
        GroupNonUniformBallotFindMSB""",
}
_HANDLES = {
    "SampledImage Image Sampler": "SampledImage",
    "Image SampledImage": "Image",
    "Nx4 SampledImage f32x?|i32x? f32x? f32x?": "ImageSampleExplicitLod",
    "Nx? Image i32x?|f32x? i32": "ImageRead",
    "Image i32x? Nx? i32": "ImageWrite",
    "i Image": "ImageQueryFormat ImageQueryOrder ImageQueryLevels ImageQuerySamples",
    "ix? Image i32": "ImageQuerySize ImageQuerySizeLod",
    "i32 Pipe *_@4 i32 i32": "ReadPipe WritePipe",
    "i32 Pipe ReserveId i32 *_@4 i32 i32": "ReservedReadPipe ReservedWritePipe",
    "ReserveId Pipe i32 i32 i32": """ReserveReadPipePackets ReserveWritePipePackets
        GroupReserveReadPipePackets GroupReserveWritePipePackets""",
    "Pipe ReserveId i32 i32": """CommitReadPipe CommitWritePipe GroupCommitReadPipe
        GroupCommitWritePipe""",
    "b ReserveId": "IsValidReserveId",
    "i32 Pipe i32 i32": "GetNumPipePackets GetMaxPipePackets",
    "Pipe PipeStorage": "CreatePipeFromPipeStorage",
    "Queue": "GetDefaultQueue",
    "DeviceEvent i32": "CreateUserEvent RetainEvent ReleaseEvent SetUserEventStatus",
    "b DeviceEvent": "IsValidEvent",
    "DeviceEvent i32 *_": "CaptureEventProfilingInfo",
    "i32 Queue i32 *_ *_": "EnqueueMarker",
}

# By the name of an instruction without its "Op": the forms, any of which will do.
FORMS = {
    name: forms.split(", ")
    for table in (_STANDARD, _NUMBERS, _MEMORY, _GROUPS, _HANDLES)
    for forms, names in table.items()
    for name in names.split()
}
