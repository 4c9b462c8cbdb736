data_files! {
    tables {}
    sheets {}
}
