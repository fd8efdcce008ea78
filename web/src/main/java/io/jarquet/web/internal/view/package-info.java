/** What the offline page and the explorer share: tables, charts, the spelling of names, and the style sheet. */
package io.jarquet.web.internal.view;
