//! cuTENSOR prints the arguments that it receives, which is its own check of each signature.

use std::collections::BTreeSet;
use std::ffi::{CStr, c_char};
use std::ptr::null_mut;
use std::sync::Mutex;

use gpu_linalg_sys::cutensor::*;
use gpu_linalg_sys::if_cutensor;

/// Each function's name and message.
static LOG: Mutex<Vec<(String, String)>> = Mutex::new(Vec::new());

const DISCARD: &CStr = if cfg!(windows) { c"NUL" } else { c"/dev/null" };

#[cfg(not(windows))]
fn standard_error() -> *mut FILE {
    unsafe extern "C" {
        static stderr: *mut FILE;
    }
    // SAFETY: nothing changes the variable.
    unsafe { stderr }
}

/// That of cuTENSOR's C runtime, since a program for GNU has another.
#[cfg(windows)]
fn standard_error() -> *mut FILE {
    type Stream = unsafe extern "C" fn(u32) -> *mut FILE;
    #[link(name = "kernel32")]
    unsafe extern "system" {
        fn LoadLibraryA(name: *const c_char) -> isize;
        fn GetProcAddress(module: isize, name: *const c_char) -> Option<Stream>;
    }
    // SAFETY: the system's C runtime has this function, with that signature.
    unsafe { GetProcAddress(LoadLibraryA(c"ucrtbase.dll".as_ptr()), c"__acrt_iob_func".as_ptr()).unwrap()(2) }
}

unsafe extern "C" fn record(_level: i32, function: *const c_char, message: *const c_char) {
    // SAFETY: cuTENSOR passes C strings.
    let text = |pointer| unsafe { CStr::from_ptr(pointer) }.to_string_lossy().into_owned();
    LOG.lock().unwrap().push((text(function), text(message)));
}

/// A value that no other position of a call has, and how the log shows it.
trait Argument: Copy {
    fn at(position: u32) -> (Self, String);
}

impl<T> Argument for *mut T {
    fn at(_: u32) -> (Self, String) {
        // To the library, zeroes are an object that is not initialised, or an empty text.
        let memory = Vec::leak(vec![0u64; 1 << 13]).as_mut_ptr();
        (memory.cast(), format!("0X{:X}", memory.addr()))
    }
}

impl<T> Argument for *const T {
    fn at(position: u32) -> (Self, String) {
        let (pointer, shown) = <*mut T>::at(position);
        (pointer, shown)
    }
}

macro_rules! arguments {
    ($($ty:ty = |$position:ident| $value:expr, shown as |$shown:ident| $text:expr;)*) => {$(
        impl Argument for $ty {
            fn at($position: u32) -> (Self, String) {
                let $shown: Self = $value;
                ($shown, $text.to_string())
            }
        }
    )*};
}

arguments! {
    u32 = |position| position + 1, shown as |value| value;
    i32 = |position| position as i32 + 5, shown as |value| value;
    u64 = |position| (7 << 32) + u64::from(position), shown as |value| value;
    usize = |position| (9 << 32) + position as usize, shown as |value| value;
    cudaDataType_t = |_position| CUTENSOR_C_64F, shown as |value| value.0;
    cutensorOperator_t = |position| cutensorOperator_t(position + 20), shown as |value| value.0;
    cutensorAlgo_t = |_position| CUTENSOR_ALGO_TTGT, shown as |value| value.0;
    cutensorJitMode_t = |_position| CUTENSOR_JIT_MODE_DEFAULT, shown as |value| value.0;
    cutensorWorksizePreference_t = |_position| CUTENSOR_WORKSPACE_MAX, shown as |value| value.0;
    cutensorOperationDescriptorAttribute_t = |position| Self(position), shown as |value| value.0;
    cutensorPlanPreferenceAttribute_t = |position| Self(position), shown as |value| value.0;
    cutensorPlanAttribute_t = |position| Self(position), shown as |value| value.0;
}

#[derive(Default)]
struct Calls {
    made: BTreeSet<&'static str>,
    faults: Vec<String>,
}

impl Calls {
    fn check(&mut self, function: &'static str, expected: &[String]) {
        self.made.insert(function);
        let log = std::mem::take(&mut *LOG.lock().unwrap());
        let has_all = |message: &str| expected.iter().all(|pair| format!(" {message} ").contains(&format!(" {pair} ")));
        if !log.iter().any(|(name, message)| name == function && has_all(message)) {
            self.faults.push(format!("{function} was given {expected:?}, and logged {log:?}"));
        }
    }
}

/// Calls each function and looks for `name=value` in its log. An argument is made up by its type,
/// unless it is given with the text that the log has for it. `_` is one that the log leaves out.
macro_rules! assert_logged {
    ($calls:ident: $($function:ident($($name:tt $(= $value:expr => $shown:expr)?),*);)*) => {{$({
        let (mut expected, mut position) = (Vec::new(), 0..);
        let _ = $function($({
            let _position = position.next().unwrap();
            let (value, shown) = assert_logged!(@argument _position $($value, $shown)?);
            expected.extend((stringify!($name) != "_").then(|| format!("{}={shown}", stringify!($name))));
            value
        }),*);
        $calls.check(stringify!($function), &expected);
    })*}};
    (@argument $position:ident) => { Argument::at($position) };
    (@argument $position:ident $value:expr, $shown:expr) => { ($value, $shown) };
}

#[test]
#[ignore = "needs NVIDIA's library: run `cargo xtask verify`"]
fn every_function_logs_the_arguments_that_it_was_given() {
    let mut calls = Calls::default();
    let (extents, strides) = ([3i64 << 32, 5, 7], [11i64, 13 << 32, 17]);
    let name = c"no such directory/cache";
    // SAFETY: the library refuses each call, for a null or uninitialised handle, after it logs it.
    unsafe {
        cutensorLoggerOpenFile(DISCARD.as_ptr()).result().unwrap();
        cutensorLoggerSetCallback(Some(record)).result().unwrap();
        cutensorLoggerSetLevel(5).result().unwrap();
        assert_logged! { calls:
            cutensorLoggerSetCallback(callback = Some(record as _) => format!("{:p}", record as *const ()));
            cutensorLoggerSetFile(file = standard_error() => format!("{:p}", standard_error()));
            cutensorLoggerSetLevel(level);
            cutensorLoggerSetMask(mask = 31 => 31);
            cutensorLoggerOpenFile(logFile = DISCARD.as_ptr() => DISCARD.to_string_lossy());
            cutensorCreate(handle);
            cutensorDestroy(handle = null_mut() => "0X0");
            cutensorHandleResizePlanCache(handle, numEntries);
            cutensorHandleWritePlanCacheToFile(handle, filename = name.as_ptr() => name.to_string_lossy());
            cutensorHandleReadPlanCacheFromFile(handle, filename = name.as_ptr() => name.to_string_lossy(), numCachelinesRead);
            cutensorWriteKernelCacheToFile(handle, filename = name.as_ptr() => name.to_string_lossy());
            cutensorReadKernelCacheFromFile(handle, filename = name.as_ptr() => name.to_string_lossy());

            cutensorCreateTensorDescriptor(
                handle, desc, numModes, extent = extents.as_ptr() => "[12884901888,5,7]",
                stride = strides.as_ptr() => "[11,55834574848,17]", dataType, alignmentRequirement
            );
            cutensorDestroyTensorDescriptor(desc = null_mut() => "0X0");
            cutensorOperationDescriptorSetAttribute(handle, desc, attr, buf, sizeInBytes);
            cutensorOperationDescriptorGetAttribute(handle, desc, attr, buf, sizeInBytes);
            cutensorDestroyOperationDescriptor(desc = null_mut() => "0X0");
            cutensorCreatePlanPreference(handle, pref, algo, jitMode);
            cutensorPlanPreferenceSetAttribute(handle, pref, attr, buf, sizeInBytes);
            cutensorDestroyPlanPreference(pref = null_mut() => "0X0");
            cutensorEstimateWorkspaceSize(handle, desc, planPref, workspacePref, workspaceSizeEstimate);
            cutensorCreatePlan(handle, plan, desc, pref, workspaceSizeLimit);
            cutensorPlanGetAttribute(handle, plan, attr, buf, sizeInBytes);
            cutensorDestroyPlan(plan = null_mut() => "0X0");

            // The log shows as many modes as a descriptor has, and none can be made without a GPU.
            cutensorCreateContraction(handle, desc, descA, _, opA, descB, _, opB, descC, _, opC, descD, _, descCompute);
            cutensorContract(handle, plan, alpha, A, B, beta, C, D, workspace, workspaceSize, stream);
            cutensorCreateContractionTrinary(
                handle, desc, descA, _, opA, descB, _, opB, descC, _, opC, descD, _, opD, descE, _, descCompute
            );
            cutensorContractTrinary(handle, plan, alpha, A, B, C, beta, D, E, workspace, workspaceSize, stream);
            cutensorCreateReduction(handle, desc, descA, _, opA, descC, _, opC, descD, _, opReduce, descCompute);
            cutensorReduce(handle, plan, alpha, A, beta, C, D, workspace, workspaceSize, stream);
            cutensorCreatePermutation(handle, desc, descA, _, opA, descB, _, descCompute);
            cutensorPermute(handle, plan, alpha, A, B, stream);
            cutensorCreateElementwiseBinary(handle, desc, descA, _, opA, descC, _, opC, descD, _, opAC, descCompute);
            cutensorElementwiseBinaryExecute(handle, plan, alpha, A, gamma, C, D, stream);
            cutensorCreateElementwiseTrinary(
                handle, desc, descA, _, opA, descB, _, opB, descC, _, opC, descD, _, opAB, opABC, descCompute
            );
            cutensorElementwiseTrinaryExecute(handle, plan, alpha, A, beta, B, gamma, C, D, stream);
        }
        // 2.3 lacks the first of these, and does not log all the rest.
        if_cutensor! { >= 2.4 { assert_logged! { calls:
            cutensorPlanPreferenceGetAttribute(handle, pref, attr, buf, sizeInBytes);
            cutensorCreateBlockSparseTensorDescriptor(
                handle, desc, numModes, numNonZeroBlocks = 1 => 1, numSectionsPerMode = [1, 1, 1].as_ptr() => "[1,1,1]",
                extent = extents.as_ptr() => "[12884901888,5,7]", nonZeroCoordinates = [19, 23, 29].as_ptr() => "[19,23,29]",
                stride = strides.as_ptr() => "[11,55834574848,17]", dataType
            );
            cutensorDestroyBlockSparseTensorDescriptor(desc = null_mut() => "0X0");
            cutensorCreateBlockSparseContraction(handle, desc, descA, _, opA, descB, _, opB, descC, _, opC, descD, _, descCompute);
            cutensorBlockSparseContract(handle, plan, alpha, A, B, beta, C, D, workspace, workspaceSize, stream);
        } } }
    }
    assert!(calls.faults.is_empty(), "{:#?}", calls.faults);

    #[cfg(feature = "dynamic-loading")]
    if gpu_linalg_sys::version::CUTENSOR.minor >= 4 {
        let left_out = symbols().filter(|name| name.starts_with("cutensor") && !calls.made.contains(name));
        let silent =
            ["cutensorGetCudartVersion", "cutensorGetErrorString", "cutensorGetVersion", "cutensorLoggerForceDisable"];
        assert_eq!(left_out.collect::<BTreeSet<_>>(), silent.into());
    }
}

#[test]
#[ignore = "needs NVIDIA's library: run `cargo xtask verify`"]
fn the_compute_descriptors_are_distinct_objects() {
    let readers =
        [CUTENSOR_COMPUTE_DESC_16F, CUTENSOR_COMPUTE_DESC_16BF, CUTENSOR_COMPUTE_DESC_32F, CUTENSOR_COMPUTE_DESC_64F];
    // SAFETY: they only read variables.
    let descriptors: BTreeSet<_> = readers.iter().map(|read| unsafe { read() }).collect();
    assert_eq!(descriptors.len(), readers.len());
    assert!(!descriptors.contains(&null_mut()));
}

#[test]
#[ignore = "needs NVIDIA's library: run `cargo xtask verify`"]
fn the_library_is_the_chosen_release() {
    // SAFETY: these take no pointer.
    unsafe {
        assert_eq!(cutensorGetVersion(), CUTENSOR_VERSION as usize);
        assert_eq!(crate::text(cutensorGetErrorString(CUTENSOR_STATUS_NOT_SUPPORTED)), "CUTENSOR_STATUS_NOT_SUPPORTED");
    }
}
