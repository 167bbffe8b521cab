// Written by `cargo xtask generate` from bindgen/. Do not edit.

use crate::generated::cutensor::*;

/// cuTENSOR 2.7 and later. It is set with [`cutensorOperationDescriptorSetAttribute`] and read with [`cutensorOperationDescriptorGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/types.html#cutensoroperationdescriptorattribute-t)
#[cfg(cutensor_since = "2.7")]
pub const CUTENSOR_OPERATION_DESCRIPTOR_BLOCKSPARSE_REPRODUCIBLE: Key<cutensorOperationDescriptorAttribute_t, i32> = Key::new(cutensorOperationDescriptorAttribute_t(14));

/// cuTENSOR 2.0 and later. It is set with [`cutensorOperationDescriptorSetAttribute`] and read with [`cutensorOperationDescriptorGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/types.html#cutensoroperationdescriptorattribute-t)
pub const CUTENSOR_OPERATION_DESCRIPTOR_FLOPS: Key<cutensorOperationDescriptorAttribute_t, f32> = Key::new(cutensorOperationDescriptorAttribute_t(2));

/// cuTENSOR 2.0 and later. It is set with [`cutensorOperationDescriptorSetAttribute`] and read with [`cutensorOperationDescriptorGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/types.html#cutensoroperationdescriptorattribute-t)
pub const CUTENSOR_OPERATION_DESCRIPTOR_MOVED_BYTES: Key<cutensorOperationDescriptorAttribute_t, f32> = Key::new(cutensorOperationDescriptorAttribute_t(3));

/// cuTENSOR 2.0 and later. It is set with [`cutensorOperationDescriptorSetAttribute`] and read with [`cutensorOperationDescriptorGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/types.html#cutensoroperationdescriptorattribute-t)
pub const CUTENSOR_OPERATION_DESCRIPTOR_PADDING_LEFT: Key<cutensorOperationDescriptorAttribute_t, [u32]> = Key::new(cutensorOperationDescriptorAttribute_t(4));

/// cuTENSOR 2.0 and later. It is set with [`cutensorOperationDescriptorSetAttribute`] and read with [`cutensorOperationDescriptorGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/types.html#cutensoroperationdescriptorattribute-t)
pub const CUTENSOR_OPERATION_DESCRIPTOR_PADDING_RIGHT: Key<cutensorOperationDescriptorAttribute_t, [u32]> = Key::new(cutensorOperationDescriptorAttribute_t(5));

/// cuTENSOR 2.0 and later. It is set with [`cutensorOperationDescriptorSetAttribute`] and read with [`cutensorOperationDescriptorGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/types.html#cutensoroperationdescriptorattribute-t)
pub const CUTENSOR_OPERATION_DESCRIPTOR_PADDING_VALUE: Key<cutensorOperationDescriptorAttribute_t, [u8]> = Key::new(cutensorOperationDescriptorAttribute_t(6));

/// cuTENSOR 2.0 and later. It is set with [`cutensorOperationDescriptorSetAttribute`] and read with [`cutensorOperationDescriptorGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/types.html#cutensoroperationdescriptorattribute-t)
pub const CUTENSOR_OPERATION_DESCRIPTOR_SCALAR_TYPE: Key<cutensorOperationDescriptorAttribute_t, cutensorDataType_t> = Key::new(cutensorOperationDescriptorAttribute_t(1));

/// cuTENSOR 2.0 and later. It is set with [`cutensorOperationDescriptorSetAttribute`] and read with [`cutensorOperationDescriptorGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/types.html#cutensoroperationdescriptorattribute-t)
pub const CUTENSOR_OPERATION_DESCRIPTOR_TAG: Key<cutensorOperationDescriptorAttribute_t, i32> = Key::new(cutensorOperationDescriptorAttribute_t(0));

/// cuTENSOR 2.0 and later. It is set with [`cutensorPlanPreferenceSetAttribute`] and read with `cutensorPlanPreferenceGetAttribute` (cuTENSOR 2.4 and later). [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/types.html#cutensorplanpreferenceattribute-t)
pub const CUTENSOR_PLAN_PREFERENCE_ALGO: Key<cutensorPlanPreferenceAttribute_t, cutensorAlgo_t> = Key::new(cutensorPlanPreferenceAttribute_t(3));

/// cuTENSOR 2.0 and later. It is set with [`cutensorPlanPreferenceSetAttribute`] and read with `cutensorPlanPreferenceGetAttribute` (cuTENSOR 2.4 and later). [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/types.html#cutensorplanpreferenceattribute-t)
pub const CUTENSOR_PLAN_PREFERENCE_AUTOTUNE_MODE: Key<cutensorPlanPreferenceAttribute_t, cutensorAutotuneMode_t> = Key::new(cutensorPlanPreferenceAttribute_t(0));

/// cuTENSOR 2.0 and later. It is set with [`cutensorPlanPreferenceSetAttribute`] and read with `cutensorPlanPreferenceGetAttribute` (cuTENSOR 2.4 and later). [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/types.html#cutensorplanpreferenceattribute-t)
pub const CUTENSOR_PLAN_PREFERENCE_CACHE_MODE: Key<cutensorPlanPreferenceAttribute_t, cutensorCacheMode_t> = Key::new(cutensorPlanPreferenceAttribute_t(1));

/// cuTENSOR 2.6 and later. It is set with [`cutensorPlanPreferenceSetAttribute`] and read with [`cutensorPlanPreferenceGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/types.html#cutensorplanpreferenceattribute-t)
#[cfg(cutensor_since = "2.6")]
pub const CUTENSOR_PLAN_PREFERENCE_GPU_ARCH: Key<cutensorPlanPreferenceAttribute_t, i32> = Key::new(cutensorPlanPreferenceAttribute_t(6));

/// cuTENSOR 2.0 and later. It is set with [`cutensorPlanPreferenceSetAttribute`] and read with `cutensorPlanPreferenceGetAttribute` (cuTENSOR 2.4 and later). [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/types.html#cutensorplanpreferenceattribute-t)
pub const CUTENSOR_PLAN_PREFERENCE_INCREMENTAL_COUNT: Key<cutensorPlanPreferenceAttribute_t, i32> = Key::new(cutensorPlanPreferenceAttribute_t(2));

/// cuTENSOR 2.0 and later. It is set with [`cutensorPlanPreferenceSetAttribute`] and read with `cutensorPlanPreferenceGetAttribute` (cuTENSOR 2.4 and later). [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/types.html#cutensorplanpreferenceattribute-t)
pub const CUTENSOR_PLAN_PREFERENCE_JIT: Key<cutensorPlanPreferenceAttribute_t, cutensorJitMode_t> = Key::new(cutensorPlanPreferenceAttribute_t(5));

/// cuTENSOR 2.0 and later. It is set with [`cutensorPlanPreferenceSetAttribute`] and read with `cutensorPlanPreferenceGetAttribute` (cuTENSOR 2.4 and later). [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/types.html#cutensorplanpreferenceattribute-t)
pub const CUTENSOR_PLAN_PREFERENCE_KERNEL_RANK: Key<cutensorPlanPreferenceAttribute_t, i32> = Key::new(cutensorPlanPreferenceAttribute_t(4));

/// cuTENSOR 2.0 and later. It can only be read, with [`cutensorPlanGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/types.html#cutensorplanattribute-t)
pub const CUTENSOR_PLAN_REQUIRED_WORKSPACE: Key<cutensorPlanAttribute_t, u64> = Key::new(cutensorPlanAttribute_t(0));

getter! {
    cutensorOperationDescriptorAttribute_t(handle: cutensorHandle_t, desc: cutensorOperationDescriptor_t) -> cutensorStatus_t,
    |key, buffer, size, _| cutensorOperationDescriptorGetAttribute(handle, desc, key, buffer as _, size)
}
slice_getter! {
    cutensorOperationDescriptorAttribute_t(handle: cutensorHandle_t, desc: cutensorOperationDescriptor_t) -> cutensorStatus_t,
    |key, buffer, size, _| cutensorOperationDescriptorGetAttribute(handle, desc, key, buffer as _, size)
}

setter! {
    cutensorOperationDescriptorAttribute_t(handle: cutensorHandle_t, desc: cutensorOperationDescriptor_t) -> cutensorStatus_t,
    |key, buffer, size| cutensorOperationDescriptorSetAttribute(handle, desc, key, buffer as _, size)
}
slice_setter! {
    cutensorOperationDescriptorAttribute_t(handle: cutensorHandle_t, desc: cutensorOperationDescriptor_t) -> cutensorStatus_t,
    |key, buffer, size| cutensorOperationDescriptorSetAttribute(handle, desc, key, buffer as _, size)
}

getter! {
    cutensorPlanAttribute_t(handle: cutensorHandle_t, plan: cutensorPlan_t) -> cutensorStatus_t,
    |key, buffer, size, _| cutensorPlanGetAttribute(handle, plan, key, buffer as _, size)
}

#[cfg(cutensor_since = "2.4")]
getter! {
    cutensorPlanPreferenceAttribute_t(handle: cutensorHandle_t, pref: cutensorPlanPreference_t) -> cutensorStatus_t,
    |key, buffer, size, _| cutensorPlanPreferenceGetAttribute(handle, pref, key, buffer as _, size)
}

setter! {
    cutensorPlanPreferenceAttribute_t(handle: cutensorHandle_t, pref: cutensorPlanPreference_t) -> cutensorStatus_t,
    |key, buffer, size| cutensorPlanPreferenceSetAttribute(handle, pref, key, buffer as _, size)
}
