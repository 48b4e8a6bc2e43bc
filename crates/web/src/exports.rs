//! How requests and replies cross from and to JavaScript, which `page/machine.js` mirrors.
//!
//! Each is JSON followed by bytes. JavaScript reads and writes them in our memory between calls, so
//! that no pointer is followed on this side.

// For `no_mangle` alone, without which a function is not exported.
#![allow(unsafe_code)]

use std::cell::RefCell;

use crate::{Page, Reply};

thread_local! {
    static PAGE: RefCell<Page> = RefCell::default();
    static MESSAGE: RefCell<Vec<u8>> = RefCell::default();
}

/// Where to write a request of this length.
#[unsafe(no_mangle)]
extern "C" fn make_room(length: usize) -> *mut u8 {
    MESSAGE.with_borrow_mut(|message| {
        message.resize(length, 0);
        message.as_mut_ptr()
    })
}

/// Answers that request. The reply starts with the lengths of its two parts, in 32 bits each.
#[unsafe(no_mangle)]
extern "C" fn answer(json_length: usize) -> *const u8 {
    MESSAGE.with_borrow_mut(|message| {
        let (json, bytes) = message.split_at(json_length);
        let reply = serde_json::from_slice(json)
            .map_err(formats::Error::new)
            .and_then(|request| PAGE.with_borrow_mut(|page| page.answer(request, bytes)))
            .unwrap_or_else(Reply::from);
        let json = serde_json::to_vec(&reply).expect("a reply has a JSON form");
        message.clear();
        message.extend(
            [json.len(), reply.bytes.len()]
                .map(usize::to_le_bytes)
                .as_flattened(),
        );
        message.extend(json);
        message.extend(reply.bytes);
        message.as_ptr()
    })
}
