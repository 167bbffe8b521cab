// Written by `cargo xtask generate` from bindgen/. Do not edit.

use super::*;

#[cfg(cuda_since = "12.0")]
function! {
    /// CUDA 12.0 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuKernelGetAttribute(pi: *mut c_int, attrib: CUfunction_attribute, kernel: CUkernel, dev: CUdevice) -> CUresult;
    takes_4 at 377
}

#[cfg(cuda_since = "12.0")]
function! {
    /// CUDA 12.0 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuKernelGetFunction(pFunc: *mut CUfunction, kernel: CUkernel) -> CUresult;
    takes_2 at 378
}

#[cfg(cuda_since = "12.5")]
function! {
    /// CUDA 12.5 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuKernelGetLibrary(pLib: *mut CUlibrary, kernel: CUkernel) -> CUresult;
    takes_2 at 446
}

#[cfg(cuda_since = "12.3")]
function! {
    /// CUDA 12.3 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuKernelGetName(name: *mut *const c_char, hfunc: CUkernel) -> CUresult;
    takes_2 at 417
}

#[cfg(cuda_since = "13.2")]
function! {
    /// CUDA 13.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuKernelGetParamCount(kernel: CUkernel, paramCount: *mut usize) -> CUresult;
    takes_2 at 493
}

#[cfg(cuda_since = "12.4")]
function! {
    /// CUDA 12.4 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuKernelGetParamInfo(kernel: CUkernel, paramIndex: usize, paramOffset: *mut usize, paramSize: *mut usize) -> CUresult;
    takes_4 at 436
}

#[cfg(cuda_since = "12.0")]
function! {
    /// CUDA 12.0 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuKernelSetAttribute(attrib: CUfunction_attribute, val: c_int, kernel: CUkernel, dev: CUdevice) -> CUresult;
    takes_4 at 379
}

#[cfg(cuda_since = "12.0")]
function! {
    /// CUDA 12.0 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuKernelSetCacheConfig(kernel: CUkernel, config: CUfunc_cache, dev: CUdevice) -> CUresult;
    takes_3 at 380
}

#[cfg(cuda_since = "12.4")]
function! {
    /// CUDA 12.4 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuLibraryEnumerateKernels(kernels: *mut CUkernel, numKernels: c_uint, lib: CUlibrary) -> CUresult;
    takes_3 at 437
}

#[cfg(cuda_since = "12.0")]
function! {
    /// CUDA 12.0 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuLibraryGetGlobal(dptr: *mut CUdeviceptr, bytes: *mut usize, library: CUlibrary, name: *const c_char) -> CUresult;
    takes_4 at 381
}

#[cfg(cuda_since = "12.0")]
function! {
    /// CUDA 12.0 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuLibraryGetKernel(pKernel: *mut CUkernel, library: CUlibrary, name: *const c_char) -> CUresult;
    takes_3 at 382
}

#[cfg(cuda_since = "12.4")]
function! {
    /// CUDA 12.4 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuLibraryGetKernelCount(count: *mut c_uint, lib: CUlibrary) -> CUresult;
    takes_2 at 438
}

#[cfg(cuda_since = "12.0")]
function! {
    /// CUDA 12.0 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuLibraryGetManaged(dptr: *mut CUdeviceptr, bytes: *mut usize, library: CUlibrary, name: *const c_char) -> CUresult;
    takes_4 at 383
}

#[cfg(cuda_since = "12.0")]
function! {
    /// CUDA 12.0 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuLibraryGetModule(pMod: *mut CUmodule, library: CUlibrary) -> CUresult;
    takes_2 at 384
}

#[cfg(cuda_since = "12.0")]
function! {
    /// CUDA 12.0 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuLibraryGetUnifiedFunction(fptr: *mut *mut c_void, library: CUlibrary, symbol: *const c_char) -> CUresult;
    takes_3 at 385
}

#[cfg(cuda_since = "12.0")]
function! {
    /// CUDA 12.0 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuLibraryLoadData(library: *mut CUlibrary, code: *const c_void, jitOptions: *mut CUjit_option, jitOptionsValues: *mut *mut c_void, numJitOptions: c_uint, libraryOptions: *mut CUlibraryOption, libraryOptionValues: *mut *mut c_void, numLibraryOptions: c_uint) -> CUresult;
    takes_8 at 386
}

#[cfg(cuda_since = "12.0")]
function! {
    /// CUDA 12.0 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuLibraryLoadFromFile(library: *mut CUlibrary, fileName: *const c_char, jitOptions: *mut CUjit_option, jitOptionsValues: *mut *mut c_void, numJitOptions: c_uint, libraryOptions: *mut CUlibraryOption, libraryOptionValues: *mut *mut c_void, numLibraryOptions: c_uint) -> CUresult;
    takes_8 at 387
}

#[cfg(cuda_since = "12.0")]
function! {
    /// CUDA 12.0 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuLibraryUnload(library: CUlibrary) -> CUresult;
    takes_1 at 388
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuLinkAddData_v2(state: CUlinkState, type_: CUjitInputType, data: *mut c_void, size: usize, name: *const c_char, numOptions: c_uint, options: *mut CUjit_option, optionValues: *mut *mut c_void) -> CUresult;
    takes_8 at 159
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuLinkAddFile_v2(state: CUlinkState, type_: CUjitInputType, path: *const c_char, numOptions: c_uint, options: *mut CUjit_option, optionValues: *mut *mut c_void) -> CUresult;
    takes_6 at 160
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuLinkComplete(state: CUlinkState, cubinOut: *mut *mut c_void, sizeOut: *mut usize) -> CUresult;
    takes_3 at 161
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuLinkCreate_v2(numOptions: c_uint, options: *mut CUjit_option, optionValues: *mut *mut c_void, stateOut: *mut CUlinkState) -> CUresult;
    takes_4 at 162
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuLinkDestroy(state: CUlinkState) -> CUresult;
    takes_1 at 163
}

#[cfg(cuda_since = "12.4")]
function! {
    /// CUDA 12.4 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuModuleEnumerateFunctions(functions: *mut CUfunction, numFunctions: c_uint, mod_: CUmodule) -> CUresult;
    takes_3 at 439
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuModuleGetFunction(hfunc: *mut CUfunction, hmod: CUmodule, name: *const c_char) -> CUresult;
    takes_3 at 247
}

#[cfg(cuda_since = "12.4")]
function! {
    /// CUDA 12.4 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuModuleGetFunctionCount(count: *mut c_uint, mod_: CUmodule) -> CUresult;
    takes_2 at 440
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuModuleGetGlobal_v2(dptr: *mut CUdeviceptr, bytes: *mut usize, hmod: CUmodule, name: *const c_char) -> CUresult;
    takes_4 at 248
}

#[cfg(cuda_since = "11.7")]
function! {
    /// CUDA 11.7 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuModuleGetLoadingMode(mode: *mut CUmoduleLoadingMode) -> CUresult;
    takes_1 at 354
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    #[cfg_attr(cuda_since = "12.0", deprecated = "deprecated by the vendor")]
    fn cuModuleGetSurfRef(pSurfRef: *mut CUsurfref, hmod: CUmodule, name: *const c_char) -> CUresult;
    takes_3 at 249
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    #[cfg_attr(cuda_since = "12.0", deprecated = "deprecated by the vendor")]
    fn cuModuleGetTexRef(pTexRef: *mut CUtexref, hmod: CUmodule, name: *const c_char) -> CUresult;
    takes_3 at 250
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuModuleLoad(module: *mut CUmodule, fname: *const c_char) -> CUresult;
    takes_2 at 251
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuModuleLoadData(module: *mut CUmodule, image: *const c_void) -> CUresult;
    takes_2 at 252
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuModuleLoadDataEx(module: *mut CUmodule, image: *const c_void, numOptions: c_uint, options: *mut CUjit_option, optionValues: *mut *mut c_void) -> CUresult;
    takes_5 at 253
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuModuleLoadFatBinary(module: *mut CUmodule, fatCubin: *const c_void) -> CUresult;
    takes_2 at 254
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuModuleUnload(hmod: CUmodule) -> CUresult;
    takes_1 at 255
}

pub use self::cuLinkAddData_v2 as cuLinkAddData;

pub use self::cuLinkAddFile_v2 as cuLinkAddFile;

pub use self::cuLinkCreate_v2 as cuLinkCreate;

pub use self::cuModuleGetGlobal_v2 as cuModuleGetGlobal;
