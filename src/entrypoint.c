/* R looks for R_init_sSID. Calling into the Rust library from it also stops
   the linker from discarding that library. */

void R_init_ssid_extendr(void *dll);
void register_extendr_panic_hook(void);

void R_init_sSID(void *dll) {
  register_extendr_panic_hook();
  R_init_ssid_extendr(dll);
}
