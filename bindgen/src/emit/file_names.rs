//! Writes what a library's shared files are called.

use anyhow::{Result, bail};

use crate::install::Install;
use crate::releases::{Axis, Version};

/// The names of the major that these `versions` have, which come oldest first.
pub fn of_major(axis: &Axis, install: &Install, versions: &[Version]) -> String {
    let major = versions[0].0[0];
    let number = install.soname_number(major);
    let runtime = axis.built_on.iter().flat_map(|(_, label)| label.split('.')).next().unwrap_or_default();
    let mut dlls = Vec::new();
    for template in install.dlls_by_major.get(&major.to_string()).unwrap_or(&install.dlls) {
        let template = template.replace("{soname}", &number.replace('.', "")).replace("{runtime}", runtime);
        let spell = |Version([_, minor, _]): &Version| template.replace("{version}", &format!("{major:02}{minor:02}"));
        dlls.extend(versions.iter().rev().map(spell));
    }
    dlls.dedup();
    format!("FileNames {{ major: {major}, soname: \"lib{}.so.{number}\", dlls: &{dlls:?} }}", install.stem)
}

/// The form of the DLL's name that has a number in it, if one has.
pub fn numbered_dll(install: &Install) -> Result<Option<String>> {
    let Some((before, rest)) = install.dlls.iter().find_map(|template| template.split_once('{')) else {
        return Ok(None);
    };
    let (number, after) = match rest.split_once('}') {
        Some(("soname", after)) => ("Soname", after),
        Some(("version", after)) => ("Version", after),
        Some(("runtime", after)) => ("Runtime", after),
        _ => bail!("the number in {before}{{{rest} must be {{soname}}, {{version}} or {{runtime}}"),
    };
    // Digits that follow the number are a minor that has not changed so far.
    let after = after.trim_start_matches(|letter: char| letter.is_ascii_digit()).trim_end_matches(".dll");
    let [before, after] = [before, after].map(str::to_lowercase);
    Ok(Some(format!("NumberedDll {{ before: {before:?}, number: DllNumber::{number}, after: {after:?} }}")))
}
