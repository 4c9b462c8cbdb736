mod layout;
mod playing;
