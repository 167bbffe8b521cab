//! Reads small headers that stand in for cuTENSOR's.

use std::fs;

use gpu_linalg_bindgen::config::Config;
use gpu_linalg_bindgen::read::{Parsed, Reader};
use gpu_linalg_bindgen::readings::{Origin, Reading, Readings};
use testkit::{assert_mentions, root};

/// One test, since a process can have one libclang.
#[test]
#[ignore = "needs libclang"]
fn each_construct_is_read_or_refused_by_name() {
    let (config, reader, directory) =
        (Config::load(root()).unwrap(), Reader::new().unwrap(), tempfile::tempdir().unwrap());
    let read = |header: &str| {
        let text = format!("extern \"C\" int plain(long* data, unsigned long size);\n{header}\n");
        fs::write(directory.path().join("cutensor.h"), text).unwrap();
        let api = reader.read(&config, &config.units["cutensor"], &[directory.path().to_owned()]);
        let readings =
            api.map(|Parsed { api, .. }| Readings(vec![("1".to_owned(), Reading { origin: Origin::Packages, api })]));
        readings.and_then(|readings| readings.to_text()).map_err(|error| format!("{error:#}"))
    };

    for (header, line) in [
        ("#define other_name plain", "alias other_name plain"),
        ("#define WIDE (1ull << 40)", "const WIDE u64 = 1099511627776"),
        ("enum kind { FIRST = -1 };\n#define NO_KIND ((kind)7)", "const NO_KIND kind = 7"),
        ("struct alignas(16) pair { float x, y; };", "struct pair align(16) { x: f32, y: f32"),
        ("extern \"C\" void* const DATA;", "data DATA *mut c_void"),
        ("extern \"C\" [[deprecated]] void old(int, ...);", "deprecated old\n"),
        ("extern \"C\" [[deprecated(\"for use in \" \"old code\")]] void old();", "deprecated old\n"),
        ("extern \"C\" [[deprecated(\"Old. Use \" \"plain instead.\")]] void old();", "deprecated old plain\n"),
        ("__attribute__((deprecated(\"use size\"))) typedef int old;", "deprecated old size\n"),
        ("enum kind { OLD [[deprecated(\"please use NEW instead\")]], NEW };", "deprecated OLD NEW\n"),
        ("enum small : unsigned char { SMALL };", "enum small u8"),
        ("struct flags { unsigned a : 1, b : 3; };", "struct flags { a: c_uint : 1, b: c_uint : 3 }"),
        ("struct alignas(16) flags { unsigned a : 1; };", "struct flags align(16) { a: c_uint : 1 }"),
        ("struct outer { struct { int x; } inner[2]; };", "struct outer { inner: [outer__inner; 2] }"),
        ("struct outer { union { int x; float y; }; };", "union outer__anonymous { x: c_int, y: f32 }"),
        ("enum kind { FIRST };\n#define sort kind", "type sort kind"),
        (
            "#define CUTENSOR_DEPRECATED(name) name ## in\n#define other_name CUTENSOR_DEPRECATED(pla)",
            "alias other_name plain",
        ),
        ("static inline int init(long* p) { return plain(p, sizeof(*p)); }", "{ plain(data, pointee_size(data)) }"),
    ] {
        assert_mentions(&read(header).unwrap(), &[line]);
    }

    for header in [
        "#define odd(x) ((x) + 1)",
        "#define odd \"text\"",
        "#define odd 1.5",
        "#define odd do {} while (0)",
        "struct odd { int bits : 3; };",
        "struct __attribute__((packed)) odd { char a; int b; };",
        "struct odd { long double wide; };",
        "extern \"C\" void odd(int __attribute__((vector_size(16))) lanes);",
        "struct odd { float __attribute__((vector_size(16))) lanes; };",
        "struct odd { struct { int __attribute__((vector_size(8))) lanes[2]; } inner; };",
        "typedef float odd __attribute__((vector_size(16)));",
        "extern \"C\" long double odd();",
        "extern \"C\" void odd(int& reference);",
        "struct odd { char a; alignas(16) int b; };",
        "struct odd { int count; int rest[]; };",
        "struct base { int x; };\nstruct odd : base { int y; };",
        "union odd { unsigned a : 1, b : 2; };",
        "template <class T> T odd(T);",
        "namespace odd { int inside(); }",
        "int odd(int mangled);",
        "static inline int odd(int x) { return x + 1; }",
        "this is odd C",
    ] {
        let error = read(header).err().unwrap_or_else(|| panic!("`{header}` was accepted"));
        assert_mentions(&error, &[if header.starts_with("this") { "cutensor.h:2" } else { "odd" }]);
    }

    let elsewhere = tempfile::tempdir().unwrap();
    let stray = elsewhere.path().join("cutensor.h");
    fs::write(&stray, "").unwrap();
    let error = read(&format!("#include {stray:?}")).unwrap_err();
    assert_mentions(&error, &["lack a header", stray.to_str().unwrap()]);
}
