//! `RELAY_URL`: the ntfy server that carries moves between friends.

use regex_lite::Regex;

use crate::Result;

/// The server's origin, or `None` if the address is blank.
pub fn origin(address: &str) -> Result<Option<String>> {
    let origin = address.trim().trim_end_matches('/').to_ascii_lowercase();
    let fault = |why: &str| Err(format!("RELAY_URL is {address:?}, but {why}.").into());
    if origin.is_empty() {
        return Ok(None);
    }
    let shape = Regex::new(r"^(https?)://([a-z0-9-]+(?:\.[a-z0-9-]+)*)(?::(\d+))?([/?#].*)?$")?;
    let Some(parts) = shape.captures(&origin) else {
        return fault("it must be a server's address, such as https://ntfy.example.org");
    };
    if parts.get(4).is_some() {
        fault("it must end after the host and port, with no topic, path or query")
    } else if parts.get(3).is_some_and(|port| !matches!(port.as_str().parse::<u16>(), Ok(1..))) {
        fault("a port is a number from 1 to 65535")
    } else if &parts[1] == "http" && !matches!(&parts[2], "127.0.0.1" | "localhost") {
        fault("it must use https, unless the host is 127.0.0.1 or localhost")
    } else {
        Ok(Some(origin.clone()))
    }
}

#[cfg(test)]
mod tests {
    use super::origin;

    #[test]
    fn an_address_is_tidied_or_refused_with_the_reason() {
        assert_eq!(origin(" ").unwrap(), None);
        assert_eq!(
            origin(" HTTPS://Ntfy.example.org/\n").unwrap().unwrap(),
            "https://ntfy.example.org"
        );
        assert_eq!(origin("http://127.0.0.1:2586").unwrap().unwrap(), "http://127.0.0.1:2586");
        for (address, words) in [
            ("ntfy.example.org", "such as https://"),
            ("ftp://example.org", "such as https://"),
            ("https://name:word@example.org", "such as https://"),
            ("https://example.org; script-src *", "such as https://"),
            ("https://example.org/games", "no topic"),
            ("https://example.org:99999", "a port"),
            ("http://example.org", "must use https"),
        ] {
            assert!(origin(address).unwrap_err().to_string().contains(words), "{address}");
        }
    }
}
