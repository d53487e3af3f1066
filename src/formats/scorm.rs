//! A SCORM 1.2 package, and the little that its platform can keep.

use data_encoding::BASE64;
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec_with_limit;

use super::archive;
use super::input::MAX_BYTES;
use super::sheet::escaped;
use crate::error::Result;

/// In characters, of `cmi.suspend_data`.
const MAX_SUSPENDED: usize = 4096;
const PAGE: &str = "index.html";

/// `page` is the whole page as one file, so the platform need know no other kind of file.
pub(crate) fn package(title: &str, page: &str) -> Result<Vec<u8>> {
    archive::pack(&[("imsmanifest.xml", manifest(title).as_bytes()), (PAGE, page.as_bytes())])
}

fn manifest(title: &str) -> String {
    let title = escaped(title.trim());
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="torch-and-arrow" version="1"
    xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
    xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>{title}</title>
      <item identifier="worksheet" identifierref="page" isvisible="true">
        <title>{title}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="{PAGE}">
      <file href="{PAGE}"/>
    </resource>
  </resources>
</manifest>
"#
    )
}

/// `text` as `cmi.suspend_data`, if it fits.
pub(crate) fn suspend(text: &str) -> Option<String> {
    Some(BASE64.encode(&compress_to_vec(text.as_bytes(), 6)))
        .filter(|data| data.len() <= MAX_SUSPENDED)
}

pub(crate) fn resume(data: &str) -> Option<String> {
    let packed = BASE64.decode(data.trim().as_bytes()).ok()?;
    String::from_utf8(decompress_to_vec_with_limit(&packed, MAX_BYTES).ok()?).ok()
}
