/* Starts a solution's `void main`, which is compiled under this name, and ends with status 0. */
#undef main
void void_main();

int main(int count, char **words) {
    void_main(count, words);
    return 0;
}
