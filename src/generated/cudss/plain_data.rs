// Written by `cargo xtask generate` from bindgen/. Do not edit.

use super::*;
pod!(enum cudssConfigParam_t);
pod!(enum cudssDataParam_t);
pod!(enum cudssDowncastFactorsMode_t);
pod!(enum cudssFactorizationAlg_t);
pod!(enum cudssIndexBase_t);
pod!(enum cudssLayout_t);
pod!(enum cudssMatchingAlg_t);
pod!(enum cudssMatrixFormat_t);
pod!(enum cudssMatrixType_t);
pod!(enum cudssMatrixViewType_t);
pod!(enum cudssMemoryEstimateState_t);
pod!(enum cudssMemoryOptimizationFlags_t);
pod!(enum cudssOpType_t);
pod!(enum cudssPhase_t);
pod!(enum cudssPivotEpsilonAlg_t);
pod!(enum cudssPivotType_t);
pod!(enum cudssReorderingAlg_t);
pod!(enum cudssSolveAlg_t);
pod!(enum cudssSolveMode_t);
pod!(enum cudssStatus_t);
zeroable!(cudssDeviceMemHandler_t);
zeroable!(cudssDistributedInterface_t);
zeroable!(cudssPinnedMemHandler_t);
zeroable!(cudssThreadingInterface_t);
