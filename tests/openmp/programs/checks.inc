! Each program includes this, and ends by calling `report`.
module checks
  use omp_lib
  implicit none
  integer :: passed = 0
contains
  subroutine check(name, holds)
    character(*), intent(in) :: name
    logical, intent(in) :: holds
    if (holds) then
      passed = passed + 1
    else
      print '(2a)', 'FAILED ', name
    end if
  end subroutine
  subroutine report()
    print '(i0, a)', passed, ' passed'
  end subroutine
  ! Long enough for another thread to overtake this one, if nothing stops it.
  subroutine dawdle()
    real(8) :: start
    start = omp_get_wtime()
    do while (omp_get_wtime() - start < 0.002d0)
    end do
  end subroutine
end module
