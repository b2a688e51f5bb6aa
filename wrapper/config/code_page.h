#ifndef CONFIG_CODE_PAGE_H
#define CONFIG_CODE_PAGE_H

// The Windows number of the encoding with this lower-case name, such as gbk or cp1251; 0 if there is none.
int code_page_parse(const char *name);

#endif
